export { default } from '../screens/journal/screen';
