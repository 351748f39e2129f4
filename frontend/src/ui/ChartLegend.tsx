import { DefaultLegendContent, type DefaultLegendContentProps } from "recharts";

/** A key to colors is no use to a screen reader, and Recharts would label its icons in English. */
export const ChartLegend = (props: DefaultLegendContentProps) => (
  <div aria-hidden>
    <DefaultLegendContent {...props} />
  </div>
);
