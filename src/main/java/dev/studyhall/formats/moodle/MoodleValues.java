package dev.studyhall.formats.moodle;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.markup.HtmlDetector;
import dev.studyhall.formats.markup.HtmlToMarkdown;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.Locale;

/** Converts the values that GIFT and Moodle XML share: an option's percentage, a text, a category. */
public final class MoodleValues {
    private MoodleValues() {}

    public static double percent(String text) {
        try {
            return text.isBlank() ? 0 : Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException unreadable) {
            throw new SkipException("the share \"" + Words.echo(text) + "\" is not a number");
        }
    }

    /** Where one option is to be picked and one earns the whole mark, those with part of it are wrong. */
    static void mark(QuestionDraft draft, List<Double> percents, boolean single) {
        boolean whole = single && percents.stream().anyMatch(percent -> percent >= 100);
        List<DraftOption> choices = draft.choices();
        for (int i = 0; i < choices.size(); i++) {
            choices.set(i, choices.get(i).marked(whole ? percents.get(i) >= 100 : percents.get(i) > 0));
        }
        if (single && choices.stream().filter(DraftOption::isMarkedRight).count() > 1) {
            draft.doubt(KeyRule.ANY_ONE, draft.get(DraftField.STEM));
        }
    }

    /** A text in one of Moodle's formats. Its own, the default, is HTML in which a line break counts. */
    static String text(String text, String format) {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "html" -> HtmlToMarkdown.toMarkdown(text);
            case "plain", "plain_text", "markdown" -> text.strip();
            default -> HtmlDetector.converted(text.strip());
        };
    }

    /** The last step of "$course$/top/Networks", unless Moodle made it up. */
    static String category(String path) {
        // Two slashes are one in a name.
        String steps = path.replace("//", "\0");
        String name =
                steps.substring(steps.lastIndexOf('/') + 1).replace('\0', '/').strip();
        return name.matches("(?i)\\$\\w+\\$|top|default for .*") ? "" : name;
    }
}
