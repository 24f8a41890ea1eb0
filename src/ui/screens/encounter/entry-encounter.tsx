export { MeetingsView as default } from '../../views/encounter/meetings-view';
