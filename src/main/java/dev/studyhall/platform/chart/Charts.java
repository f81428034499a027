package dev.studyhall.platform.chart;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** There is no picture when there are no figures, or on a machine that has no fonts. */
public final class Charts {
    private static final Logger log = LoggerFactory.getLogger(Charts.class);

    /** Slack's limit for an uploaded image. */
    private static final int ALT_TEXT_LENGTH = 1000;

    private static final int ALT_TITLE_LENGTH = 100;

    static {
        // Otherwise Java looks for a display wherever DISPLAY is set, and fails if it cannot connect.
        System.setProperty("java.awt.headless", "true");
    }

    public record Bar(String label, int percent) {
        public Bar {
            if (percent < 0 || percent > 100) {
                throw new IllegalArgumentException("Not a percentage: " + percent);
            }
        }

        String figure() {
            return percent + "%";
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Uploaded once and never compared.
    public record Picture(byte[] png, String altText) {}

    private interface Layout {
        Canvas draw(String title, List<Bar> bars);
    }

    private Charts() {}

    public static Optional<Picture> byDomain(String title, List<Bar> bars) {
        return picture(title, "right", bars, DomainChart::draw);
    }

    public static Optional<Picture> coverage(String title, List<Bar> bars) {
        return picture(title, "covered", bars, DomainChart::draw);
    }

    /** The oldest week comes first. Labels as short as "4 Jan" suit it. */
    public static Optional<Picture> trend(String title, List<Bar> weeks) {
        return picture(title, "right", weeks, TrendChart::draw);
    }

    private static Optional<Picture> picture(String title, String measure, List<Bar> bars, Layout layout) {
        if (bars.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Picture(layout.draw(title, bars).png(), altText(title, measure, bars)));
        } catch (IOException | RuntimeException | LinkageError | InternalError e) {
            // Which of these a missing font causes depends on the JDK, and on whether this is the first try.
            log.warn("A chart was left out. Are fontconfig and a font installed? {}", e.toString());
            return Optional.empty();
        }
    }

    /** To fit, labels are shortened and figures never. */
    private static String altText(String title, String measure, List<Bar> bars) {
        String opening = shortened(title, ALT_TITLE_LENGTH) + ". Percent " + measure + ": ";
        int labelLength = (ALT_TEXT_LENGTH - opening.length()) / bars.size() - ": 100%; ".length();
        return bars.stream()
                .map(bar -> shortened(bar.label(), Math.max(1, labelLength)) + ": " + bar.figure())
                .collect(joining("; ", opening, "."));
    }

    private static String shortened(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(length, -1)) + "…";
    }
}
