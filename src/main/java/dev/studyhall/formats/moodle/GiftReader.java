package dev.studyhall.formats.moodle;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.input.SourceFile;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;

/** Cuts a GIFT file into its items. A blank line ends one, unless its braces are still open. */
public final class GiftReader {
    private static final Pattern SIGN = Pattern.compile(
            "(?m)^\\s{0,9}(?:::[^\\n]{1,200}::|\\$CATEGORY:)|(?<![$\\\\`])\\{\\s{0,20}+(?:[=~]|#[-\\d\\s]|(?i:T|F|TRUE|FALSE)\\s{0,9}[}#])");
    private static final Pattern LETTERED =
            Pattern.compile("(?m)^\\W{0,9}(?:[Bb][.):]\\s|\\[[ xX]]\\s|(?i:answer)\\W{0,2}:)");

    private final DraftCollector collector;
    private final StringBuilder item = new StringBuilder();
    private String category = "";
    private int firstLine;
    private boolean open;

    /** Where in the item its braces closed at the end of a line, and the next line's number; otherwise 0. */
    private int closedAt;

    private int lineAfter;

    private GiftReader(DraftCollector collector) {
        this.collector = collector;
    }

    /** Code in a lettered question can look like GIFT here and there, so the signs of each are counted. */
    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        String head = file.text().head();
        if (SIGN.matcher(head).results().count()
                <= LETTERED.matcher(head).results().count()) {
            return Optional.empty();
        }
        GiftReader gift = new GiftReader(collector);
        Iterator<String> lines = file.text().lines();
        for (int number = 1; lines.hasNext(); number++) {
            gift.line(number, lines.next());
        }
        gift.end(gift.item.length());
        return Optional.of("Moodle GIFT");
    }

    private void line(int number, String line) {
        String text = line.strip();
        if (text.startsWith("//")) {
            return;
        }
        if (text.regionMatches(true, 0, "$CATEGORY:", 0, 10)) {
            end(item.length());
            category = MoodleValues.category(text.substring(10));
            return;
        }
        if (text.isEmpty()) {
            if (!open && !(closedAt == 0 && GiftItem.isTitleOnly(item))) {
                end(item.length());
            } else if (open && closedAt == 0) {
                closedAt = item.length();
                lineAfter = number + 1;
            }
            return;
        }
        int opens = GiftItem.find(text, "{", 0);
        if (text.startsWith("::") && GiftItem.find(item, "{", 0) >= 0) {
            end(item.length());
        } else if (opens >= 0 && closedAt > 0) {
            end(closedAt);
            firstLine = lineAfter;
        }
        firstLine = item.isEmpty() ? number : firstLine;
        item.append(line).append('\n');
        int closes = GiftItem.find(text, "}", Math.max(0, opens));
        open = closes < 0 && (open || opens >= 0);
        if (closes >= 0) {
            closedAt = closes >= text.length() - 2 ? item.length() : 0;
            lineAfter = number + 1;
        }
    }

    private void end(int length) {
        if (length > 0) {
            String text = collector.isKeeping() ? item.substring(0, length) : "";
            int line = firstLine;
            String domain = category;
            collector.addLazily(() -> GiftItem.read(text, new QuestionDraft(line).add(DraftField.DOMAIN, domain)));
            item.delete(0, length);
        }
        open = false;
        closedAt = 0;
    }
}
