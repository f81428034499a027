package dev.studyhall.platform.chart;

import dev.studyhall.platform.chart.Canvas.Anchor;
import dev.studyhall.platform.chart.Charts.Bar;
import java.util.List;

/** A bar for each domain, under its name and its figure. */
final class DomainChart {
    /** Slack shrinks a tall image, so with more domains than this each name gets one line. */
    private static final int ROOMY_UP_TO = 6;

    private static final int LEFT = Canvas.MARGIN;
    private static final int RIGHT = Canvas.WIDTH - Canvas.MARGIN;

    private DomainChart() {}

    static Canvas draw(String title, List<Bar> bars) {
        var canvas = new Canvas(title);
        boolean roomy = bars.size() <= ROOMY_UP_TO;
        int thickness = roomy ? 8 : 5;
        double nameWidth = RIGHT - LEFT - ChartFont.FIGURE.width(" 100%");
        for (Bar bar : bars) {
            int baseline = canvas.extend(roomy ? 8 : 3);
            for (String line : ChartFont.LABEL.wrap(bar.label(), nameWidth, roomy ? 2 : 1)) {
                baseline = canvas.extend(ChartFont.LABEL.lineHeight());
                canvas.text(line, ChartFont.LABEL, Anchor.LEFT, LEFT, baseline);
            }
            canvas.text(bar.figure(), ChartFont.FIGURE, Anchor.RIGHT, RIGHT, baseline);
            double middle = canvas.extend((roomy ? 6 : 5) + thickness) - thickness / 2.0;
            canvas.rule(LEFT, RIGHT, middle, thickness, Canvas.FAINT);
            canvas.rule(LEFT, LEFT + (RIGHT - LEFT) * bar.percent() / 100.0, middle, thickness, Canvas.ACCENT);
        }
        return canvas;
    }
}
