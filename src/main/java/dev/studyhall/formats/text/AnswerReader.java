package dev.studyhall.formats.text;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.MetadataParser;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.MarkdownBuilder;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What follows a question's options: its answer, reasons, explanation and references. */
final class AnswerReader {
    private static final Pattern LINK =
            Pattern.compile("(?:[-*] )?(?:\\[[^\\[\\]]{1,300}]\\(https?://\\S{1,2000}\\)|<?https?://\\S{1,2000})");

    private static final Pattern NAVIGATION = Pattern.compile("\\W{0,4}\\[[^\\[\\]]{1,60}]\\(#[^()]{0,60}\\)\\W{0,4}");

    /** The leading share of a poll, such as "BC (71%)". */
    private static final Pattern VOTES = Pattern.compile("([A-H]{1,6}) \\(\\d{1,3}%\\).*");

    private final QuestionDraft draft;
    private final List<TextLine> lines;
    private MarkdownBuilder prose = new MarkdownBuilder();
    private Consumer<String> destination;
    private boolean afterRule;
    private boolean inReason;

    private AnswerReader(QuestionDraft draft, List<TextLine> lines) {
        this.draft = draft;
        this.lines = lines;
        destination = text -> draft.add(DraftField.EXPLANATION, text);
    }

    static void read(List<TextLine> lines, QuestionDraft draft) {
        AnswerReader reader = new AnswerReader(draft, lines);
        for (int i = 0; i < lines.size(); i++) {
            i += reader.line(i);
        }
        reader.sendTextTo(DraftField.EXPLANATION);
    }

    /** Returns how many further lines it used. */
    private int line(int index) {
        TextLine line = lines.get(index);
        // What comes after a rule is not part of the question, unless it is labelled.
        afterRule = line.is(Kind.RULE) || (afterRule && !line.is(Kind.ANSWER, Kind.LABEL));
        if (afterRule) {
            return 0;
        }
        if (line.is(Kind.ANSWER)) {
            sendTextTo(DraftField.EXPLANATION);
            return answer(index);
        }
        if (index > 0 && lines.get(index - 1).text().equalsIgnoreCase("community vote distribution")) {
            Matcher votes = VOTES.matcher(line.text());
            if (votes.matches()) {
                draft.add(StatedKey.of(votes.group(1), StatedKey.Form.LABEL));
                prose.add(line);
                return 0;
            }
        }
        if (line.isMetadata()) {
            draft.set(line.label().part(), line.rest());
        } else if (line.is(Kind.LABEL)) {
            sendTextTo(line.label().part());
            if (line.label() == LineLabel.ABOUT_OPTIONS && !line.rest().isEmpty()) {
                prose.add(0, line.text());
            } else if (!readSentences(line.rest())) {
                prose.add(0, line.rest());
            }
        } else if (line.is(Kind.CODE)) {
            prose.add(line);
        } else if (line.text().contains("http") && LINK.matcher(line.text()).matches()) {
            draft.add(DraftField.REFERENCES, line.text());
        } else if (!readLetteredLine(line) && !isNavigation(line) && !readSentences(line.text())) {
            if (inReason && line.gap() > 0 && !prose.isEmpty()) {
                sendTextTo(DraftField.EXPLANATION);
            }
            prose.add(line);
        }
        return 0;
    }

    private int answer(int index) {
        TextLine line = lines.get(index);
        int used = 0;
        String key = line.rest();
        TextLine next = index + 1 < lines.size() ? lines.get(index + 1) : null;
        List<TextLine> block = lines.subList(index + 1, Math.min(lines.size(), index + 4));
        if (key.isEmpty()
                && block.size() == 3
                && block.stream().allMatch(it -> it.is(Kind.CODE))
                && block.get(2).text().startsWith("```")
                && isKey(block.get(1).text())) {
            key = block.get(1).text();
            used = 3;
        } else if (key.isEmpty() && next != null && next.is(Kind.PROSE, Kind.OPTION, Kind.NUMBERED)) {
            TextLine after = index + 2 < lines.size() ? lines.get(index + 2) : null;
            boolean series = after != null && after.is(Kind.OPTION) && after.gap() == 0 && next.is(Kind.OPTION);
            if (repeatedOption(next).isPresent()
                    || (!series && isKey(next.text()) && !OptionReason.opens(next.text()))) {
                key = repeatedOption(next).orElse(next.text());
                used = 1;
            }
        } else if (!key.isEmpty() && !line.label().requiresKey() && !isKey(key)) {
            prose.add(0, line.text().contains(":") ? key : line.text());
            return 0;
        }
        while (!key.isEmpty()
                && index + used + 1 < lines.size()
                && used < Question.MAX_OPTIONS
                && StatedKey.isWrapped(key, lines.get(index + used + 1).text())) {
            used++;
            key += " " + lines.get(index + used).text();
        }
        // Several right options, one to a line.
        List<String> letters = new ArrayList<>();
        for (int i = index + used + 1; !key.isEmpty() && i < lines.size(); i++) {
            Optional<String> option = repeatedOption(lines.get(i));
            if (option.isEmpty() || letters.size() == Question.MAX_OPTIONS) {
                break;
            }
            letters.add(option.get());
        }
        if (letters.size() >= draft.choices().size()) {
            letters.clear();
        }
        if (maybeSecondAnswer(key, index + used + letters.size() + 1)) {
            draft.skip(
                    new SkipException("the line under its answer could be a second answer; give the letters together"));
        }
        StatedKey.Form form = line.label() == LineLabel.CARET ? StatedKey.Form.TEXT : StatedKey.Form.LABEL;
        letters.add(0, key);
        draft.add(new StatedKey(List.of(String.join("\n", letters)), form, line.number()));
        return used + letters.size() - 1;
    }

    private static boolean isNavigation(TextLine line) {
        return line.text().contains("](#") && NAVIGATION.matcher(line.text()).matches();
    }

    /** Under "Answer: A. one", a line "C. three" in other words than C's could be a second answer, or a reason. */
    private boolean maybeSecondAnswer(String key, int index) {
        OptionLine answer = key.isEmpty() ? null : OptionLine.of(key);
        List<OptionLine> below = lines.subList(index, lines.size()).stream()
                .limit(Question.MAX_OPTIONS)
                .takeWhile(line -> line.gap() == 0 && line.is(Kind.OPTION))
                .map(TextLine::bullet)
                .filter(bullet -> bullet != null
                        && bullet.isLettered()
                        && OptionReason.verdict(bullet.text()).isEmpty())
                .toList();
        if (answer == null || !answer.isLettered() || answer.text().isEmpty()) {
            return false;
        }
        return !below.isEmpty()
                && below.size() + 1 < draft.choices().size()
                && below.get(0).place() > answer.place();
    }

    private boolean isKey(String text) {
        return StatedKey.opensWithLetters(text)
                || text.matches("(?i)[\\d, *]{1,20}|\\W{0,2}(?:true|false)\\W{0,3}")
                || (text.length() < Question.MAX_LENGTH
                        && draft.choices().stream().anyMatch(choice -> StatedKey.sameText(text, choice.text())));
    }

    /** A listed line that only repeats an option, in the form of a key. */
    private Optional<String> repeatedOption(TextLine line) {
        OptionLine bullet = line.bullet();
        if (bullet == null
                || !(line.is(Kind.OPTION) || line.text().length() == 1)
                || Boolean.FALSE.equals(bullet.ticked())) {
            return Optional.empty();
        }
        boolean labelled = !bullet.label().isEmpty();
        for (DraftOption choice : draft.choices()) {
            boolean sameText = bullet.text().isEmpty() ? labelled : StatedKey.sameText(bullet.text(), choice.text());
            if (sameText && (!labelled || bullet.label().equalsIgnoreCase(choice.label()))) {
                return Optional.of(
                        labelled ? choice.label() + ". " + choice.text().replace('\n', ' ') : choice.text());
            }
        }
        return !labelled && bullet.text().matches("\\**[A-Y]\\**") ? Optional.of(bullet.text()) : Optional.empty();
    }

    private boolean readLetteredLine(TextLine line) {
        OptionLine bullet = line.bullet();
        if (bullet == null || bullet.family() != OptionLine.Family.LETTER || OptionReason.opens(line.text())) {
            return false;
        }
        if (line.text().matches("A: ?\\(?[A-Ya-y](?:[).]|(?:, ?[A-Ya-y]){0,9}$).*") && !draft.hasKey()) {
            draft.add(StatedKey.of(bullet.text(), StatedKey.Form.LABEL));
            return true;
        }
        int place = draft.place(bullet.label());
        return place >= 0
                && reason(OptionReason.of(bullet, draft.choices().get(place).text()));
    }

    /** Says whether the text has been used: as an option's reason, or as several sentences of which some may be. */
    private boolean readSentences(String text) {
        if (!text.contains(" is ") && !text.contains(" IS ")) {
            return false;
        }
        String[] sentences = text.contains(" Option ") ? OptionReason.NEXT.split(text) : new String[] {text};
        for (String sentence : sentences) {
            if (OptionReason.sentence(sentence).filter(this::reason).isEmpty()) {
                if (sentences.length == 1) {
                    return false;
                }
                prose.add(0, sentence);
            }
        }
        return true;
    }

    private boolean reason(OptionReason reason) {
        int place = draft.place(reason.letter());
        if (place >= 0) {
            sendTextTo(text -> draft.choices()
                    .set(place, draft.choices().get(place).withReason(Words.shortened(text, FileLimits.ITEM))));
            inReason = true;
            prose.add(0, reason.why());
            if (reason.right() != null) {
                draft.addVerdict(place, reason.right());
            }
        }
        return place >= 0;
    }

    private void sendTextTo(DraftField part) {
        // A reference needs an address. One that is only described is still worth reading.
        sendTextTo(text -> {
            boolean described = part == DraftField.REFERENCES
                    && MetadataParser.references(text).isEmpty();
            draft.add(described ? DraftField.EXPLANATION : part, described ? "Reference: " + text : text);
        });
    }

    private void sendTextTo(Consumer<String> next) {
        if (!prose.isEmpty()) {
            destination.accept(prose.toString());
        }
        prose = new MarkdownBuilder();
        destination = next;
        inReason = false;
    }
}
