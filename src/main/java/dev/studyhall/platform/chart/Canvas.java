package dev.studyhall.platform.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.AnnotationText;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * An XChart plot under a title, measured in points from its top left corner. XChart's own axes are hidden: they cannot
 * wrap a label or put it above its bar, and beside the bars a long name would leave them no room.
 */
final class Canvas {
    /** The width in pixels at which Slack shows an image. */
    static final int WIDTH = 360;

    static final int MARGIN = 16;
    static final Color ACCENT = new Color(0x1264a3);
    static final Color FAINT = new Color(0xe4e8ed);

    private static final int PIXELS_PER_POINT = 3;
    private static final int TITLE_LINES = 2;
    private static final int MARKER_SIZE = 7;

    enum Anchor {
        LEFT,
        CENTRE,
        RIGHT
    }

    private final XYChart chart = new XYChart(WIDTH, WIDTH);
    private int seriesCount;
    private int height = MARGIN;

    Canvas(String title) {
        XYStyler style = chart.getStyler();
        style.setAxisTicksVisible(false)
                .setAxisTitlesVisible(false)
                .setPlotGridLinesVisible(false)
                .setPlotTicksMarksVisible(false)
                .setPlotMargin(0)
                .setChartTitleVisible(false)
                .setLegendVisible(false)
                .setPlotBorderVisible(false)
                .setChartPadding(0)
                .setPlotContentSize(1)
                .setChartBackgroundColor(Color.WHITE)
                .setMarkerSize(MARKER_SIZE);
        for (String line : ChartFont.TITLE.wrap(title, WIDTH - 2 * MARGIN, TITLE_LINES)) {
            text(line, ChartFont.TITLE, Anchor.LEFT, MARGIN, extend(ChartFont.TITLE.lineHeight()) - 4);
        }
    }

    /** Adds room at the foot, and returns where that room ends. */
    int extend(int points) {
        height += points;
        return height;
    }

    void text(String text, ChartFont font, Anchor anchor, double x, double baseline) {
        double left = switch (anchor) {
            case LEFT -> x;
            case CENTRE -> x - font.width(text) / 2;
            case RIGHT -> x - font.width(text);
        };
        chart.addAnnotation(new AnnotationText(text, left, baseline, true) {
            @Override
            public void paint(Graphics2D graphics) {
                graphics.setFont(font.fontFor(text));
                graphics.setColor(font.colour());
                graphics.drawString(text, (float) left, (float) baseline);
            }
        });
    }

    void rule(double fromX, double toX, double y, float thickness, Color colour) {
        series(new double[] {fromX, toX}, new double[] {y, y}, thickness, colour)
                .setMarker(SeriesMarkers.NONE);
    }

    void joinedDots(double[] xs, double[] ys) {
        series(xs, ys, 2, ACCENT).setMarker(SeriesMarkers.CIRCLE).setMarkerColor(ACCENT);
    }

    byte[] png() throws IOException {
        int fullHeight = height + MARGIN;
        chart.getStyler()
                .setXAxisMin(0.0)
                .setXAxisMax((double) WIDTH)
                .setYAxisMin((double) -fullHeight)
                .setYAxisMax(0.0);
        var image = new BufferedImage(
                WIDTH * PIXELS_PER_POINT, fullHeight * PIXELS_PER_POINT, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            chart.paint(graphics, WIDTH, fullHeight);
        } finally {
            graphics.dispose();
        }
        var bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would need a temporary file.
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    private XYSeries series(double[] xs, double[] ys, float thickness, Color colour) {
        // XChart's y runs upward.
        XYSeries series = chart.addSeries(
                String.valueOf(seriesCount++),
                xs,
                Arrays.stream(ys).map(y -> -y).toArray());
        series.setLineColor(colour)
                .setLineStyle(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        return series;
    }
}
