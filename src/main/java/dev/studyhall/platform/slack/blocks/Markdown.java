package dev.studyhall.platform.slack.blocks;

import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Turns a question's CommonMark into rich text. Only code, web links and whole-word {@code **bold**} are styled. The
 * rest shows as written, because in an exam question {@code 2*3*4}, {@code __init__} and {@code > 0.5} mean what they
 * say.
 */
final class Markdown extends AbstractVisitor {
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(FencedCodeBlock.class, IndentedCodeBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    private final String source;
    private final RichText richText;
    private boolean bold;
    private @Nullable String url;

    private Markdown(String source, RichText richText) {
        this.source = source;
        this.richText = richText;
    }

    static void write(String source, RichText richText) {
        PARSER.parse(source).accept(new Markdown(source, richText));
    }

    @Override
    public void visit(Paragraph paragraph) {
        if (paragraph.getPrevious() instanceof Paragraph) {
            text("\n\n");
        }
        visitChildren(paragraph);
    }

    @Override
    public void visit(org.commonmark.node.Text text) {
        // An entity is shown as typed; a backslash before markup is CommonMark's way to ask for the character.
        String written = written(text);
        text(written.contains("&") ? written.replaceAll("\\\\(\\p{Punct})", "$1") : text.getLiteral());
    }

    @Override
    public void visit(Code code) {
        richText.add(new TextRun(code.getLiteral(), bold, true, url));
    }

    @Override
    public void visit(FencedCodeBlock block) {
        richText.code(block.getLiteral().stripTrailing());
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        richText.code(block.getLiteral().stripTrailing());
    }

    @Override
    public void visit(Emphasis emphasis) {
        between(emphasis.getOpeningDelimiter(), emphasis);
    }

    @Override
    public void visit(StrongEmphasis strong) {
        if (bold
                || !strong.getOpeningDelimiter().equals("**")
                || isWordAt(start(strong) - 1)
                || isWordAt(end(strong))) {
            between(strong.getOpeningDelimiter(), strong);
        } else {
            bold = true;
            visitChildren(strong);
            bold = false;
        }
    }

    @Override
    public void visit(Link link) {
        linked(link, link.getDestination());
    }

    @Override
    public void visit(Image image) {
        linked(image, image.getDestination());
    }

    @Override
    public void visit(LinkReferenceDefinition definition) {
        text(written(definition) + "\n");
    }

    @Override
    public void visit(HtmlInline html) {
        text(html.getLiteral());
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        text("\n");
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
        text("\n");
    }

    private void linked(Node node, String destination) {
        if (destination.matches("https?://\\S{1,2000}") && node.getFirstChild() != null) {
            url = destination;
            visitChildren(node);
            url = null;
        } else {
            text(written(node));
        }
    }

    private void between(String delimiter, Node node) {
        text(delimiter);
        visitChildren(node);
        text(delimiter);
    }

    private void text(String text) {
        richText.add(new TextRun(text, bold, false, url));
    }

    private boolean isWordAt(int index) {
        return index >= 0 && index < source.length() && Character.isLetterOrDigit(source.charAt(index));
    }

    private String written(Node node) {
        return node.getSourceSpans().isEmpty() ? "" : source.substring(start(node), end(node));
    }

    private static int start(Node node) {
        return node.getSourceSpans().get(0).getInputIndex();
    }

    private static int end(Node node) {
        SourceSpan last = node.getSourceSpans().get(node.getSourceSpans().size() - 1);
        return last.getInputIndex() + last.getLength();
    }
}
