package dev.studyhall.formats.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.check.ChooseCount;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.formats.markup.HtmlDetector;
import dev.studyhall.formats.markup.PictureExtractor;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a draft into a question that can be asked and graded, or throws the cause for skipping it. */
public final class QuestionBuilder {
    private static final List<String> IDS = IntStream.range(0, Question.MAX_OPTIONS)
            .mapToObj(i -> Character.toString('a' + i))
            .toList();

    /** Looser mentions of a letter than {@link Question#keepsOrder} knows: "(B)", "C would…", "A: too slow". */
    private static final Pattern LETTER = Pattern.compile(
            "\\([A-Ha-h]\\)|\\b[B-H]\\b(?![-#+./])|\\b[A-H][):]|\\bA(?:\\*\\*|\\.| [-–—]| (?:is|was|would|does|has|and|only|fails|can|will)\\b)|\\b[B-H]\\.(?!\\w)");

    private static final Pattern LEAKED_ANSWER =
            Pattern.compile("(?im)^\\W{0,6}(?:correct )?answers?\\W{0,3}:\\W{0,3}[A-Y]\\W{0,3}$");

    private static final Pattern FENCE = Pattern.compile("(?m)^\\s*+```[^`\\n]*+$");
    private static final Pattern ORDERING = Vocabulary.pattern("text.ordering");
    private static final Pattern MATCHING = Vocabulary.pattern("text.matching");
    private static final Predicate<String> ALL_OF_THE_ABOVE = Vocabulary.inText("text.all_of_the_above");

    private QuestionBuilder() {}

    /** From the wording, so that it is the same each time the file is read, wherever the question stands in it. */
    public static String idFrom(String stem, List<Option> options) {
        String wording = stem + options.stream().map(Option::text).sorted().collect(Collectors.joining("\n", "\n", ""));
        return "q-"
                + UUID.nameUUIDFromBytes(wording.getBytes(UTF_8))
                        .toString()
                        .replace("-", "")
                        .substring(0, 12);
    }

    /** For one post. */
    public static boolean isTooLong(String stem, List<Option> options) {
        return stem.length()
                        + options.stream().mapToInt(it -> it.text().length()).sum()
                > Question.MAX_LENGTH;
    }

    /** A question, and where its key came from. */
    record Built(Question question, Evidence evidence) {}

    static Built of(ParsedDraft keyed, KeyConvention convention) {
        QuestionDraft draft = keyed.draft();

        Question finished = draft.finished();
        if (finished != null && draft.skipped() == null) {
            return new Built(validated(finished), draft.evidence(KeyRule.FIELD, Collections.min(finished.keyTexts())));
        }
        KeyResolver.Key key = keyOfChoiceQuestion(keyed, convention);
        Question question = build(draft, key.places());
        if (!draft.is(QuestionDraft.Trait.VERBATIM)) {
            ShownKeys.in(draft, key.places()).ifPresent(quote -> draft.doubt(KeyRule.KEY_SHOWN, quote));
            if (key.places().size() == question.options().size()) {
                draft.doubt(KeyRule.ALL_RIGHT, question.stem());
            }
        }
        return new Built(question, requireNonNullElse(draft.doubt(), key.evidence()));
    }

    /** A question that asks for an order is one of choice only if a single option gives it. */
    private static KeyResolver.Key keyOfChoiceQuestion(ParsedDraft keyed, KeyConvention convention) {
        SkipException skip = keyed.draft().skipped();
        try {
            if (skip != null) {
                throw skip;
            }
            KeyResolver.Key key = KeyResolver.key(keyed, convention);
            if (key.places().size() > 1) {
                refuseOtherTypes(keyed.draft());
            }
            return key;
        } catch (SkipException unread) {
            refuseOtherTypes(keyed.draft());
            throw unread;
        }
    }

    private static void refuseOtherTypes(QuestionDraft draft) {
        String stem = TextMatcher.oneLine(Words.shortened(draft.get(DraftField.STEM), Question.MAX_LENGTH)
                .replace("*", "")
                .replace("\n", ". "));
        boolean ordering = ORDERING.matcher(stem).find();
        if (!draft.is(QuestionDraft.Trait.VERBATIM)
                && (ordering || MATCHING.matcher(stem).find())) {
            throw SkipException.ofType(ordering ? "ordering" : "matching");
        }
    }

    private static Question build(QuestionDraft draft, Set<Integer> key) {

        if (draft.is(QuestionDraft.Trait.MAYBE_HTML)) {
            HtmlDetector.convert(draft);
        }
        if (draft.length() > FileLimits.ITEM) {
            throw SkipException.tooLong();
        }
        boolean verbatim = draft.is(QuestionDraft.Trait.VERBATIM);
        draft.rewrite(text -> normalised(text, verbatim), text -> normalised(text, verbatim));
        Image image = PictureExtractor.take(draft);
        Question written = validated(question(draft, "", draft.get(DraftField.STEM), options(draft, key), image));
        if (verbatim) {
            return question(
                    draft,
                    draft.get(DraftField.ID).isBlank()
                            ? idFrom(written.stem(), written.options())
                            : draft.get(DraftField.ID),
                    written.stem(),
                    written.options(),
                    image);
        }
        if (written.stem().indexOf('\n') >= 0
                && LEAKED_ANSWER.matcher(written.stem()).find()) {
            throw new SkipException("its text holds an answer line; is a code block left open?");
        }
        if (!draft.is(QuestionDraft.Trait.MAYBE_HTML)
                && written.stem().contains("```")
                && FENCE.matcher(written.stem()).results().count() % 2 == 1) {
            throw new SkipException("a code block in it is never closed");
        }
        protectLetterReferences(draft, written);
        String stem = ChooseCount.dropped(written.stem());
        return question(draft, idFrom(stem, written.options()), stem, written.options(), image);
    }

    private static String normalised(String text, boolean verbatim) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n').replace("\0", "");
        return verbatim
                ? lines.stripTrailing()
                : TextMatcher.composed(lines).replace('\u00a0', ' ').strip();
    }

    private static List<Option> options(QuestionDraft draft, Set<Integer> key) {
        List<String> given = draft.get(DraftField.OPTION_IDS).lines().distinct().toList();
        List<String> ids = given.size() == draft.choices().size() ? given : IDS;
        List<Option> options = new ArrayList<>();
        for (int i = 0; i < draft.choices().size(); i++) {
            DraftOption choice = draft.choices().get(i);
            if (!choice.text().isBlank()) {
                options.add(new Option(ids.get(options.size()), choice.text(), key.contains(i), orNull(choice.why())));
            }
        }
        return options;
    }

    private static Question question(
            QuestionDraft draft, String id, String stem, List<Option> options, @Nullable Image image) {
        return new Question(
                id,
                name(draft.get(DraftField.DOMAIN)),
                name(draft.get(DraftField.OBJECTIVE)),
                MetadataParser.difficulty(draft.get(DraftField.DIFFICULTY)),
                stem,
                options,
                orNull(draft.get(DraftField.EXPLANATION)),
                orNull(draft.get(DraftField.TRAP)),
                MetadataParser.references(draft.get(DraftField.REFERENCES)),
                MetadataParser.date(draft.get(DraftField.CHECKED)),
                draft.is(QuestionDraft.Trait.FIXED_ORDER),
                image,
                name(draft.get(DraftField.AUTHOR)),
                name(draft.get(DraftField.CONCEPT)),
                name(draft.get(DraftField.SET)));
    }

    private static Question validated(Question question) {
        List<Option> options = question.options();
        if (question.stem().isBlank()) {
            throw new SkipException("it has no question text");
        }
        if (options.size() < 2 || question.key().isEmpty()) {
            throw new SkipException("its options have no text");
        }
        if (options.stream().map(option -> option.text().strip()).distinct().count() < options.size()) {
            throw new SkipException("two options have the same text");
        }
        if (isTooLong(question.stem(), options)) {
            throw new SkipException(
                    "the stem and options together pass " + Phrase.count(Question.MAX_LENGTH, "character"));
        }
        ChooseCount.fault(question).or(question::labelFault).ifPresent(cause -> {
            throw new SkipException(cause);
        });
        return question;
    }

    private static void protectLetterReferences(QuestionDraft draft, Question question) {
        List<DraftOption> choices = draft.choices();
        boolean mentioned = Stream.concat(
                        Stream.of(question.explanation(), question.trap()),
                        question.options().stream().map(Option::why))
                .anyMatch(text -> text != null && mentionsLetter(text));
        // The question itself knows the English words.
        mentioned |= question.options().stream()
                        .skip(question.options().size() - 2L)
                        .anyMatch(option -> option.text().length() < 80 && ALL_OF_THE_ABOVE.test(option.text()))
                && question.positionReference().isEmpty();
        boolean moved = choices.size() != question.options().size()
                || (KeyLetters.allLettered(choices)
                        && IntStream.range(0, choices.size())
                                .anyMatch(i -> !choices.get(i).label().equalsIgnoreCase(IDS.get(i))));
        if (moved && (mentioned || question.positionReference().isPresent())) {
            throw new SkipException("it refers to options by letter, but one is missing or out of order");
        }
        if (!draft.is(QuestionDraft.Trait.UNORDERED)) {
            if (mentioned) {
                draft.add(QuestionDraft.Trait.FIXED_ORDER);
            }
        } else if (question.positionReference().isPresent()) {
            draft.flag("it refers to the order of its options, which the file does not give");
        }
    }

    /** The pattern is tried only where a letter stands alone, which is seldom. */
    private static boolean mentionsLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean alone =
                    next >= 'A' && next <= 'H' && (i + 1 == text.length() || !Character.isLetter(text.charAt(i + 1)));
            if ((alone || next == '(')
                    && LETTER.matcher(text)
                            .useTransparentBounds(true)
                            .region(i, text.length())
                            .lookingAt()) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable String name(String text) {
        return orNull(Words.shortened(TextMatcher.oneLine(text), 200));
    }

    private static @Nullable String orNull(String text) {
        return text.isBlank() ? null : text;
    }
}
