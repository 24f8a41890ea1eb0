import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface MenuItemProps {
  icon: LucideIcon;
  label: string;
  hint?: string;
  href?: string;
  onClick?: () => void;
  /** A second control, at the end of the row. */
  children?: ComponentChildren;
}

/** A row of a `ul.menu`: a link if it has an `href`, else a button. */
export function MenuItem({ icon: Icon, label, hint, href, onClick, children }: MenuItemProps): VNode {
  const content = (
    <>
      <Icon size={20} color="var(--accent)" aria-hidden />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </>
  );
  return (
    <li>
      {href ? (
        <a href={href}>{content}</a>
      ) : (
        <button type="button" onClick={onClick}>
          {content}
        </button>
      )}
      {children}
    </li>
  );
}
