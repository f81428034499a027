package dev.studyhall.formats.markup;

import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.platform.OperatorException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.CustomNode;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Which lines of a text are code or comments, as the CommonMark parser finds them. It is given only the lines that can
 * open or close such a block, without their indentation, since people indent and quote them freely.
 */
public final class MarkdownBlocks {
    private static final Parser BLOCKS = Parser.builder()
            .enabledBlockTypes(Set.of(FencedCodeBlock.class, HtmlBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();
    private static final Parser TABLES = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxInlineNesting(FileLimits.NESTING)
            .build();

    /** A fence may follow an option's letter or box. Six tildes are a rule. */
    private static final Pattern FENCE = Pattern.compile(
            "[\\s\\u00a0>]{0,40}+((?:[-*+] )?(?:\\[[ xX]] |\\(?\\w[.):] )?)\\s?(?!~{6,}$)(`{3,}+|~{3,}+)([^`]{0,100})");

    private static final int MAX_MARKS = 200_000;

    /** A line that can open or close a block. */
    private record Edge(int line, String text, boolean afterLabel) {}

    private final BitSet code = new BitSet();
    private final BitSet openings = new BitSet();
    private final NavigableMap<Integer, Integer> comments = new TreeMap<>();

    public MarkdownBlocks(TextFile source) {
        List<Edge> edges = edges(source);
        for (Node block = BLOCKS.parse(edges.stream().map(Edge::text).collect(Collectors.joining("\n")))
                        .getFirstChild();
                block != null;
                block = block.getNext()) {
            List<SourceSpan> spans = block.getSourceSpans();
            List<Edge> own = edges.subList(
                    spans.get(0).getLineIndex(), spans.get(spans.size() - 1).getLineIndex() + 1);
            Edge last = own.get(own.size() - 1);
            if (block instanceof FencedCodeBlock fenced && fenced.getClosingFenceLength() != null) {
                // A block that holds another's opening was left open, and only the other is code.
                String fence = own.get(0).text().replaceFirst("[^`~].*", "");
                Edge first = own.stream()
                        .filter(edge ->
                                edge.text().startsWith(fence) && edge.text().matches("[`~]++\\s*+\\w.*"))
                        .reduce(own.get(0), (earlier, later) -> later);
                code.set(first.line() + (first.afterLabel() ? 1 : 0), last.line() + 1);
                openings.set(first.line());
            } else if (block instanceof HtmlBlock && last.text().endsWith("-->")) {
                comments.put(own.get(0).line(), last.line());
            }
        }
    }

    private static List<Edge> edges(TextFile source) {
        List<Edge> edges = new ArrayList<>();
        Iterator<String> lines = source.lines();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            Matcher fence = line.contains("```") || line.contains("~~~") ? FENCE.matcher(line.stripTrailing()) : null;
            if (fence != null && fence.matches()) {
                edges.add(new Edge(
                        number, fence.group(2) + fence.group(3), !fence.group(1).isEmpty()));
            } else if (line.stripLeading().startsWith("<!--") || line.contains("-->")) {
                String opening = line.stripLeading().startsWith("<!--") ? "<!-- " : "x ";
                edges.add(new Edge(number, opening + (line.contains("-->") ? "-->" : ""), false));
            }
            if (edges.size() > MAX_MARKS) {
                throw new OperatorException(
                        "A file can have at most 100,000 code blocks and comments. Split it into several.");
            }
        }
        return edges;
    }

    /** Its fences included. */
    public boolean isCode(int line) {
        return code.get(line);
    }

    public boolean opensCode(int line) {
        return openings.get(line);
    }

    public boolean closesCode(int line) {
        return isCode(line) && (!isCode(line + 1) || opensCode(line + 1));
    }

    /** The last line of the comment that opens here, or 0. */
    public int endOfComment(int line) {
        return comments.getOrDefault(line, 0);
    }

    /** The rows of the first table in a short text, with each cell as it is written. */
    public static List<List<String>> table(String text) {
        List<List<String>> rows = new ArrayList<>();
        TABLES.parse(text).accept(new AbstractVisitor() {
            @Override
            public void visit(CustomNode node) {
                if (node instanceof TableRow) {
                    rows.add(new ArrayList<>());
                }
                if (node instanceof TableCell) {
                    rows.get(rows.size() - 1)
                            .add(node.getSourceSpans().stream()
                                    .map(span -> text.substring(
                                                    span.getInputIndex(), span.getInputIndex() + span.getLength())
                                            .strip())
                                    .collect(Collectors.joining()));
                }
                visitChildren(node);
            }
        });
        return rows;
    }
}
