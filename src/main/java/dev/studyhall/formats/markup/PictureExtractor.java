package dev.studyhall.formats.markup;

import dev.studyhall.core.question.Image;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.TextMatcher;
import dev.studyhall.formats.input.FileLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Takes a stem's first https picture out of its text, and flags a question that needs any other. */
public final class PictureExtractor {
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(FencedCodeBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxInlineNesting(FileLimits.NESTING)
            .build();
    private static final Pattern EMBEDDED = Pattern.compile("\\(data:[^)\\s]*+");

    /** A picture that is defined elsewhere in the document, or kept in a notebook's own folder. */
    private static final Pattern ELSEWHERE = Pattern.compile("!\\[[^\\[\\]]{0,200}+]\\[\\w|!\\[\\[");

    private static final Pattern EXHIBIT = Pattern.compile(
            "(?i)\\b(?:refer to|shown in|see) the (?:following |attached )?(?:exhibit|diagram|figure|screenshot|picture)\\b");
    private static final String CANNOT_SHOW = "it needs a picture or sound that cannot be shown";

    private static final int MAX_BRACKETS = 200;

    private record Found(int start, int end, String url, String alt) {}

    private final QuestionDraft draft;
    private @Nullable Image image;
    private int unnamed;

    private PictureExtractor(QuestionDraft draft) {
        this.draft = draft;
    }

    public static String withoutEmbedded(String text) {
        return EMBEDDED.matcher(text).replaceAll("(data:");
    }

    public static @Nullable Image take(QuestionDraft draft) {
        PictureExtractor pictures = new PictureExtractor(draft);
        String named = draft.get(DraftField.IMAGE).strip();
        if (!named.isEmpty() && !pictures.show(named, draft.get(DraftField.IMAGE_ALT))) {
            draft.flag(CANNOT_SHOW);
        }
        if (draft.is(QuestionDraft.Trait.VERBATIM)) {
            return pictures.image;
        }
        String stem = replaced(
                draft.get(DraftField.STEM),
                found -> pictures.show(found.url(), found.alt()) ? "" : pictures.flagAndReplace(found));
        draft.set(
                DraftField.STEM,
                stem.isBlank() && (pictures.image != null || !named.isEmpty()) ? "See the picture." : stem);
        draft.choices().replaceAll(choice -> choice.withText(replaced(choice.text(), pictures::flagAndReplace)));
        draft.rewrite(text -> replaced(text, pictures::placeholder), text -> text);
        if (pictures.image == null && !stem.contains("```") && mentionsPicture(stem)) {
            draft.flag(CANNOT_SHOW);
        }
        return pictures.image;
    }

    private static boolean mentionsPicture(String stem) {
        return (stem.contains("![") && ELSEWHERE.matcher(stem).find())
                || (Stream.of("xhibit", "iagram", "igure", "creenshot", "icture")
                                .anyMatch(stem::contains)
                        && EXHIBIT.matcher(stem).find());
    }

    private boolean show(String url, String alt) {
        if (image != null || !url.matches("https://\\S{1,2000}") || url.matches("(?i).*\\.(mp[34]|ogg|wav|m4a|webm)")) {
            return image != null && image.url().equals(url);
        }
        image = new Image(url, alt.isBlank() ? "Picture" : TextMatcher.oneLine(alt));
        return true;
    }

    private String flagAndReplace(Found found) {
        draft.flag(CANNOT_SHOW);
        return placeholder(found);
    }

    private String placeholder(Found found) {
        String name =
                found.alt().isBlank() ? "picture " + ++unnamed : found.alt().replaceAll("[\\[\\]]", "");
        return "[" + name + "]" + (found.url().matches("https?://[^\\s<>]{1,2000}") ? "(<" + found.url() + ">)" : "");
    }

    private static String replaced(String text, Function<Found, String> replacement) {
        if (!text.contains("![")) {
            return text;
        }
        if (text.chars().filter(it -> it == '[').count() > MAX_BRACKETS) {
            throw new SkipException("it holds more pictures and links than a question can show");
        }
        StringBuilder result = new StringBuilder();
        int from = 0;
        for (Found found : find(text)) {
            result.append(text, from, found.start()).append(replacement.apply(found));
            from = found.end();
        }
        return result.append(text, from, text.length())
                .toString()
                .replace("\n\n\n\n", "\n\n")
                .strip();
    }

    private static List<Found> find(String text) {
        List<Found> found = new ArrayList<>();
        PARSER.parse(text).accept(new AbstractVisitor() {
            @Override
            public void visit(org.commonmark.node.Image picture) {
                List<SourceSpan> spans = picture.getSourceSpans();
                if (!spans.isEmpty()) {
                    SourceSpan last = spans.get(spans.size() - 1);
                    found.add(new Found(
                            spans.get(0).getInputIndex(),
                            last.getInputIndex() + last.getLength(),
                            picture.getDestination(),
                            picture.getFirstChild() instanceof Text alt ? alt.getLiteral() : ""));
                }
            }
        });
        return found;
    }
}
