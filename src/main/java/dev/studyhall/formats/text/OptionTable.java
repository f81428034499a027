package dev.studyhall.formats.text;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.markup.MarkdownBlocks;
import dev.studyhall.formats.text.line.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Options that are the rows of a Markdown table, each opening with its letter. */
final class OptionTable {
    private static final Pattern LABEL = Pattern.compile("[*(]{0,3}([A-Ya-y])(?:[.):*]{1,3}\\s*+|$)");

    private OptionTable() {}

    /** Gives the draft its stem and options, if its lines end in such a table. */
    static boolean read(List<TextLine> lines, QuestionDraft draft) {
        int start = (int)
                lines.stream().takeWhile(line -> !line.text().startsWith("|")).count();
        String table =
                lines.subList(start, lines.size()).stream().map(TextLine::text).collect(Collectors.joining("\n"));
        List<List<String>> rows = table.length() > Question.MAX_LENGTH ? List.of() : MarkdownBlocks.table(table);
        List<DraftOption> options = new ArrayList<>();
        for (int place = 0; place + 1 < rows.size(); place++) {
            List<String> cells = new ArrayList<>(rows.get(place + 1));
            Matcher label = LABEL.matcher(cells.get(0));
            if (!label.lookingAt() || !label.group(1).equalsIgnoreCase(Character.toString('a' + place))) {
                return false;
            }
            cells.set(0, cells.get(0).substring(label.end()));
            List<Integer> filled = IntStream.range(0, cells.size())
                    .filter(column -> !cells.get(column).isEmpty())
                    .boxed()
                    .toList();
            boolean named = cells.size() > 2 || !cells.get(0).isEmpty();
            options.add(DraftOption.of(filled.stream()
                            .map(column -> (named ? rows.get(0).get(column) + ": " : "") + cells.get(column))
                            .collect(Collectors.joining("; ")))
                    .withLabel(label.group(1)));
        }
        if (options.size() < 2 || rows.size() + 1 < lines.size() - start) {
            return false;
        }
        StemReader.read(lines.subList(0, start), draft);
        options.forEach(draft::add);
        return true;
    }
}
