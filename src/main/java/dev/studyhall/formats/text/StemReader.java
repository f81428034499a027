package dev.studyhall.formats.text;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.MetadataParser;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.text.line.MarkdownBuilder;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What comes before a question's options: its number, its stem, and labels such as its topic. */
final class StemReader {
    /** "(Easy)" or "Topic 1" after a question's number. */
    private static final Pattern REMARK =
            Pattern.compile("(?i)[*_]{0,2}[(\\[](\\w{3,12}|\\d{1,3} \\w{2,6})[)\\]][*_:]{0,3}\\s*+|topic \\d{1,2}$");

    private static final Pattern SCENARIO = Pattern.compile("(?i)^[*_]{0,2}scenario[*_]{0,2}:[*_]{0,2}\\s?");

    /** What a quiz's review page prints between a question's number and its stem. */
    private static final Pattern GRADING = Pattern.compile(
            "(?i)(?:in|partially )?correct|complete|not (?:yet )?answered|answer saved|(?:flag|remove flag|flag this)(?: question)?|question text"
                    + "|(?:marked|mark [\\d.,]{1,6}) out of [\\d.,]{1,6}|(?:[\\d.]{1,6} ?/ ?)?[\\d.]{1,6} (?:pts?|points?|marks?)");

    private StemReader() {}

    static int number(List<TextLine> lines) {
        return lines.stream()
                .dropWhile(TextLine::isMetadata)
                .limit(1)
                .mapToInt(TextLine::count)
                .sum();
    }

    /** Returns the lines that give its answer early, which can be read only once the options are known. */
    static List<TextLine> read(List<TextLine> lines, QuestionDraft draft) {
        List<TextLine> answers = new ArrayList<>();
        MarkdownBuilder stem = new MarkdownBuilder();
        boolean begun = false;
        boolean opened = false;
        int feedback = feedback(lines);
        for (int i = 0; i < lines.size(); i++) {
            TextLine line = lines.get(i);
            if (line.is(Kind.ANSWER)) {
                answers.add(line);
            } else if (i >= feedback) {
                draft.add(
                        DraftField.EXPLANATION,
                        line.text().startsWith("+") ? line.text().substring(1).strip() : "");
            } else if (line.is(Kind.LABEL) && isMetadataHere(line, begun)) {
                draft.set(line.label().part(), line.rest());
            } else if (line.is(Kind.START) || (!opened && line.is(Kind.NUMBERED, Kind.HEADING))) {
                // A heading above "Question: …" is only a title.
                stem = line.is(Kind.START) && !begun ? new MarkdownBuilder() : stem;
                if (!(line.is(Kind.HEADING) && isTitle(line, lines.subList(i + 1, lines.size())))) {
                    stem.add(1, opening(line, draft));
                }
                begun |= !stem.isEmpty() && !line.is(Style.HEADING);
                opened = true;
            } else if (line.is(Kind.PROSE)
                    && !begun
                    && SCENARIO.matcher(line.text()).lookingAt()) {
                stem.add(1, SCENARIO.matcher(line.text()).replaceFirst(""));
                begun = true;
            } else if (!line.is(Kind.RULE, Kind.OPTIONS_TITLE)
                    && (begun || !opened || !GRADING.matcher(line.text()).matches())) {
                stem.add(line);
                begun = true;
                opened = true;
            }
        }
        draft.add(DraftField.STEM, unbolded(stem.toString()));
        return answers;
    }

    /** Where the words for a right and a wrong answer begin, as "+ Well done" and "- Try again"; otherwise the end. */
    private static int feedback(List<TextLine> lines) {
        int from = Math.max(0, lines.size() - 2);
        String signs = lines.subList(from, lines.size()).stream()
                .map(line -> line.is(Kind.OPTION) ? line.text().substring(0, 1) : "")
                .collect(Collectors.joining());
        return from > 0 && (signs.equals("+-") || signs.equals("-+")) ? from : lines.size();
    }

    /** Where plain lines after the question begin, if the answer is the text of one of them; otherwise the end. */
    static int unlabelledOptions(List<TextLine> lines, String answer) {
        int from = lines.size();
        while (from > 0
                && lines.get(from - 1).is(Kind.PROSE)
                && !lines.get(from - 1).isQuestion()
                && !lines.get(from - 1).endsWithColon()) {
            from--;
        }
        List<TextLine> options = lines.subList(from, lines.size());
        boolean asked = from > 0
                && (lines.get(from - 1).isQuestion() || lines.get(from - 1).endsWithColon());
        boolean fits =
                options.size() > 1 && options.size() <= Question.MAX_OPTIONS && answer.length() < Question.MAX_LENGTH;
        return asked && fits && options.stream().anyMatch(line -> StatedKey.sameText(line.text(), answer))
                ? from
                : lines.size();
    }

    /** Within a stem, "Domain: example.com" and "Source: 10.0.0.0" are part of the question. */
    private static boolean isMetadataHere(TextLine line, boolean begun) {
        return switch (line.label().part()) {
            case DIFFICULTY -> MetadataParser.difficulty(line.rest()) != null;
            case REFERENCES -> !begun && line.rest().contains("http");
            default -> !begun && line.isMetadata();
        };
    }

    private static boolean isTitle(TextLine heading, List<TextLine> below) {
        return !heading.isQuestion()
                && !heading.endsWithColon()
                && !heading.text().endsWith(".")
                && below.stream()
                        .anyMatch(line -> line.is(Kind.PROSE) && !line.text().startsWith("!["));
    }

    private static String opening(TextLine line, QuestionDraft draft) {
        Matcher remark = REMARK.matcher(line.rest());
        if (!remark.lookingAt()) {
            return line.rest();
        }
        boolean level = remark.group(1) != null && MetadataParser.difficulty(remark.group(1)) != null;
        if (level) {
            draft.set(DraftField.DIFFICULTY, remark.group(1));
        }
        return level || remark.end() == line.rest().length() ? line.rest().substring(remark.end()) : line.rest();
    }

    private static String unbolded(String stem) {
        return stem.length() > 4 && stem.startsWith("**") && stem.indexOf("**", 2) == stem.length() - 2
                ? stem.substring(2, stem.length() - 2)
                : stem;
    }
}
