import type { ComponentChildren, VNode } from 'preact';

interface ChartProps {
  title: string;
  columns: readonly string[];
  /** The first cell of each names its row. */
  rows: readonly (readonly string[])[];
}

/** A table to look things up in, as against one to roll on. */
export function Chart({ title, columns, rows }: ChartProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls sideways
    <section class="chapter-chart" aria-label={title} tabIndex={0}>
      <table class="data-table">
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Marks a reading that is the app's own, where the source is silent or garbled. */
export function Ours({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="ours">
      <span class="badge">Our reading</span> {children}
    </div>
  );
}
