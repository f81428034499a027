package dev.studyhall.platform.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.studyhall.platform.chart.Charts.Bar;
import dev.studyhall.platform.chart.Charts.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChartsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 100})
    void aBarIsAsLongAsItsFigure(int percent) throws IOException {
        BufferedImage image = image(Charts.byDomain("Score", List.of(new Bar("Serving", percent))));
        long filled = IntStream.range(0, image.getWidth())
                .filter(x -> topOfAccent(image, x) < image.getHeight())
                .count();
        double fullBar = image.getWidth() * (1 - 2.0 * Canvas.MARGIN / Canvas.WIDTH);
        assertThat(100 * filled / fullBar).isCloseTo(percent, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({"20, 80, true", "80, 20, false", "0, 100, true"})
    void aTrendRunsFromLeftToRight(int first, int second, boolean rises) throws IOException {
        BufferedImage image = image(Charts.trend("Score", List.of(new Bar("4 Jan", first), new Bar("11 Jan", second))));
        int left = topOfAccent(image, image.getWidth() / 4);
        int right = topOfAccent(image, image.getWidth() * 3 / 4);
        assertThat(List.of(left, right)).allMatch(y -> y < image.getHeight());
        assertThat(right < left).isEqualTo(rises);
    }

    @Test
    void theAltTextReadsAsAList() {
        assertThat(Charts.byDomain("Your mock", List.of(new Bar("Serving", 80), new Bar("Monitoring", 5))))
                .map(Picture::altText)
                .contains("Your mock. Percent right: Serving: 80%; Monitoring: 5%.");
    }

    @ParameterizedTest
    @CsvSource({"1, ''", "12, 'Données 😀 '", "12, unbroken", "52, 'week '"})
    void longNamesGiveWayToTheFigures(int count, String word) {
        String name = word.repeat(100);
        List<Bar> bars =
                IntStream.range(0, count).mapToObj(i -> new Bar(name, 100 - i)).toList();
        for (Optional<Picture> picture : List.of(Charts.byDomain(name, bars), Charts.trend(name, bars))) {
            assertThat(picture.orElseThrow().altText())
                    .hasSizeLessThanOrEqualTo(1000)
                    .containsSubsequence(bars.stream().map(Bar::figure).toList())
                    .matches(UTF_8.newEncoder()::canEncode, "splits no character");
        }
    }

    @ParameterizedTest
    @CsvSource({"one two, 2, one two", "one two three, 2, one two|three", "one two three, 1, one two…"})
    void namesWrapBetweenWords(String name, int mostLines, String lines) {
        assertThat(ChartFont.LABEL.wrap(name, ChartFont.LABEL.width("one two…"), mostLines))
                .containsExactly(lines.split("\\|", -1));
    }

    @Test
    void noFiguresMakeNoPicture() {
        assertThat(Charts.byDomain("Score", List.of())).isEmpty();
        assertThat(Charts.trend("Score", List.of())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 101})
    void aFigureIsAPercentage(int percent) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Bar("Serving", percent));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutFontsEachChartIsOneLogLine(@TempDir Path home) throws IOException, InterruptedException {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                DrawBoth.class.getName());
        Path noFonts = Files.writeString(home.resolve("fonts.conf"), "<fontconfig/>");
        java.environment().put("FONTCONFIG_FILE", noFonts.toString());
        Process process = java.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("Pictures: 0").doesNotContain("\tat ");
        assertThat(output.lines())
                .filteredOn(line -> line.contains("A chart was left out"))
                .hasSize(2);
    }

    /** Java looks for fonts once, so taking them away needs a new process. */
    public static final class DrawBoth {
        private DrawBoth() {}

        public static void main(String[] args) {
            List<Bar> bars = List.of(new Bar("Serving", 80));
            var pictures = List.of(Charts.byDomain("Score", bars), Charts.trend("Score", bars));
            System.out.println(
                    "Pictures: " + pictures.stream().flatMap(Optional::stream).count());
        }
    }

    private static BufferedImage image(Optional<Picture> picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.orElseThrow().png()));
    }

    /** The image's height where the column has none. */
    private static int topOfAccent(BufferedImage image, int x) {
        return IntStream.range(0, image.getHeight())
                .filter(y -> image.getRGB(x, y) == Canvas.ACCENT.getRGB())
                .findFirst()
                .orElse(image.getHeight());
    }
}
