package dev.studyhall.platform.chart;

import dev.studyhall.platform.chart.Canvas.Anchor;
import dev.studyhall.platform.chart.Charts.Bar;
import java.util.List;
import java.util.stream.IntStream;

/** A dot for each week, always on the whole scale, so that a small change looks small. */
final class TrendChart {
    private static final int LEFT = Canvas.MARGIN + 36;
    private static final int RIGHT = Canvas.WIDTH - Canvas.MARGIN;
    private static final int SCALE_HEIGHT = 150;
    private static final int WIDEST_LABEL = 60;
    private static final int GAP = 6;
    private static final int DIP_PERCENT = 4;

    /** Leaves room for the text centred on the first and last dots. */
    private static final int INSET = 18;

    private TrendChart() {}

    static Canvas draw(String title, List<Bar> weeks) {
        var canvas = new Canvas(title);
        int zero = canvas.extend(28 + SCALE_HEIGHT);
        for (int percent = 0; percent <= 100; percent += 50) {
            double y = zero - rise(percent);
            canvas.rule(LEFT, RIGHT, y, 1, Canvas.FAINT);
            canvas.text(percent + "%", ChartFont.AXIS, Anchor.RIGHT, LEFT - GAP, y + 4);
        }
        int last = weeks.size() - 1;
        double step = (double) (RIGHT - LEFT - 2 * INSET) / Math.max(1, last);
        double[] xs = IntStream.rangeClosed(0, last)
                .mapToDouble(i -> (LEFT + RIGHT) / 2.0 + (i - last / 2.0) * step)
                .toArray();
        double[] ys =
                weeks.stream().mapToDouble(it -> zero - rise(it.percent())).toArray();
        canvas.joinedDots(xs, ys);

        List<String> figures = weeks.stream().map(Bar::figure).toList();
        double lowest = zero;
        for (int i : thatFit(figures, ChartFont.FIGURE, step)) {
            double baseline = ys[i] + (isDip(weeks, i) ? 18 : -9);
            lowest = Math.max(lowest, baseline);
            canvas.text(figures.get(i), ChartFont.FIGURE, Anchor.CENTRE, xs[i], baseline);
        }
        List<String> labels = weeks.stream()
                .map(it -> ChartFont.AXIS.wrap(it.label(), WIDEST_LABEL, 1).get(0))
                .toList();
        int foot = canvas.extend(20 + (int) (lowest - zero));
        for (int i : thatFit(labels, ChartFont.AXIS, step)) {
            canvas.text(labels.get(i), ChartFont.AXIS, Anchor.CENTRE, xs[i], foot);
        }
        return canvas;
    }

    /** Evenly spaced weeks whose texts do not touch, the latest always among them. */
    private static int[] thatFit(List<String> texts, ChartFont font, double step) {
        double widest = texts.stream().mapToDouble(font::width).max().orElse(0);
        int every = (int) Math.ceil((widest + 2) / step);
        return IntStream.iterate(texts.size() - 1, i -> i >= 0, i -> i - every).toArray();
    }

    /** In a dip the line would cross a figure above the dot. */
    private static boolean isDip(List<Bar> weeks, int i) {
        int before = weeks.get(Math.max(0, i - 1)).percent();
        int after = weeks.get(Math.min(weeks.size() - 1, i + 1)).percent();
        return (before + after) / 2.0 - weeks.get(i).percent() > DIP_PERCENT;
    }

    private static double rise(int percent) {
        return SCALE_HEIGHT * percent / 100.0;
    }
}
