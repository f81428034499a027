package dev.studyhall.features.authoring.slack;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.core.question.Wording;
import dev.studyhall.core.question.check.ChooseCount;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the question form holds, by block id, before it is known to make a question.
 *
 * @param right the letters of the options that are ticked
 */
record FormValues(Map<String, String> texts, int options, Set<String> right) {
    static final String STEM = "stem";
    static final String OPTION = "option:";
    static final String WHY = "why:";
    static final String RIGHT = "right";
    static final String EXPLANATION = "explanation";
    static final String TRAP = "trap";
    static final String CONCEPT = "concept";
    static final String LINK = "link";
    static final String IMAGE = "image";
    static final String DOMAIN = "domain";
    static final String DIFFICULTY = "difficulty";

    static final FormValues BLANK = new FormValues(Map.of(), 4, Set.of());

    static String letter(int place) {
        return Character.toString('A' + place);
    }

    static FormValues of(Question question) {
        Map<String, String> texts = new HashMap<>();
        BiConsumer<String, Optional<String>> put = (id, text) -> text.ifPresent(it -> texts.put(id, it));
        texts.put(STEM, question.stem());
        for (LetteredQuestion.Line line : LetteredQuestion.asWritten(question).lines()) {
            texts.put(OPTION + line.letter(), line.option().text());
            put.accept(WHY + line.letter(), Optional.ofNullable(line.option().why()));
        }
        put.accept(EXPLANATION, Optional.ofNullable(question.explanation()));
        put.accept(TRAP, Optional.ofNullable(question.trap()));
        put.accept(CONCEPT, Optional.ofNullable(question.concept()));
        put.accept(LINK, question.references().stream().findFirst().map(Reference::url));
        put.accept(IMAGE, Optional.ofNullable(question.image()).map(Image::url));
        put.accept(DOMAIN, Optional.ofNullable(question.domain()));
        put.accept(DIFFICULTY, Optional.ofNullable(question.difficulty()).map(Difficulty::word));
        return new FormValues(
                texts,
                question.options().size(),
                Set.copyOf(LetteredQuestion.asWritten(question).letters(question.key())));
    }

    /** Texts that are too long for an input were not in the form, and are taken from {@code shown}. */
    static FormValues of(Inputs inputs, int options, FormValues shown) {
        Map<String, String> texts = new HashMap<>(shown.texts);
        texts.values().removeIf(FormValues::fitsAnInput);
        inputs.byBlock()
                .keySet()
                .forEach(id -> inputs.one(id).filter(text -> !text.isBlank()).ifPresent(text -> {
                    String was = shown.texts.getOrDefault(id, "");
                    /* Slack trims what it sends back, which is no edit. */
                    texts.put(id, was.strip().equals(text.strip()) ? was : text.stripTrailing());
                }));
        return new FormValues(texts, Math.max(2, Math.min(options, Question.MAX_OPTIONS)), inputs.ticked(RIGHT));
    }

    static boolean fitsAnInput(String text) {
        return text.length() <= FormFields.MAX_TEXT;
    }

    @Nullable
    String text(String id) {
        return texts.get(id);
    }

    /**
     * The question, or a hint under the input that stands in its way.
     *
     * @param base the question that is being edited, for what the form does not show
     */
    Question question(@Nullable Question base) {
        String stem = Optional.ofNullable(text(STEM)).orElseThrow(() -> hint(STEM, "Write the question here."));
        List<Option> offered = offered();
        int length = stem.length()
                + offered.stream().mapToInt(option -> option.text().length()).sum();
        if (length > Question.MAX_LENGTH) {
            throw hint(
                    RIGHT,
                    "The question and its options have {} characters together, and a post can show {}.",
                    Phrase.number(length),
                    Phrase.number(Question.MAX_LENGTH));
        }
        String domain = text(DOMAIN);
        Question question = new Question(
                base == null ? "new" : base.id(),
                domain,
                base != null && Objects.equals(domain, base.domain()) ? base.objective() : null,
                Optional.ofNullable(text(DIFFICULTY)).flatMap(Difficulty::named).orElse(null),
                stem,
                offered,
                text(EXPLANATION),
                text(TRAP),
                references(base == null ? List.of() : base.references()),
                null,
                base != null && base.fixedOrder(),
                address(IMAGE)
                        .map(url -> Optional.ofNullable(base)
                                .map(Question::image)
                                .filter(old -> old.url().equals(url))
                                .orElse(new Image(url, "")))
                        .orElse(null),
                base == null ? null : base.author(),
                text(CONCEPT),
                base == null ? null : base.set());
        question.labelFault().ifPresent(fault -> {
            throw hint(CONCEPT, "Keep this to {} characters.", Question.MAX_LABEL);
        });

        ChooseCount.fault(question).ifPresent(fault -> {
            throw hint(
                    RIGHT,
                    "These ticks don't fit: {}. Members are told how many to choose anyway, so you can leave that out.",
                    fault);
        });
        return question;
    }

    private List<Option> offered() {
        List<Option> offered = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int place = 0; place < options; place++) {
            String letter = letter(place);
            String text = text(OPTION + letter);
            if (text == null && (right.contains(letter) || text(WHY + letter) != null)) {
                throw hint(OPTION + letter, "This option is ticked or has a reason, but is empty.");
            }
            if (text != null && !seen.add(Wording.plain(text))) {
                throw hint(OPTION + letter, "An earlier option says the same.");
            }
            if (text != null) {
                offered.add(new Option(
                        letter(offered.size()).toLowerCase(Locale.ROOT),
                        text,
                        right.contains(letter),
                        text(WHY + letter)));
            }
        }
        if (offered.size() < 2) {
            throw hint(RIGHT, "A question needs at least two options.");
        }
        if (offered.stream().map(Option::correct).distinct().count() < 2) {
            throw hint(RIGHT, "Tick at least one option, and leave at least one unticked.");
        }
        return offered;
    }

    /** The form shows only the first. */
    private List<Reference> references(List<Reference> old) {
        return Stream.concat(
                        Optional.ofNullable(text(LINK))
                                .flatMap(typed -> old.stream()
                                        .filter(it -> it.url().equals(typed))
                                        .findFirst())
                                .or(() -> address(LINK).map(url -> new Reference(url, url)))
                                .stream(),
                        old.stream().skip(1))
                .distinct()
                .toList();
    }

    private Optional<String> address(String id) {
        Optional<String> url = Optional.ofNullable(text(id)).map(String::strip);
        if (url.isPresent() && !url.get().matches("https://[^\\s/]\\S{0,1990}")) {
            throw hint(id, "Give an address that starts with https://");
        }
        return url;
    }

    private static Submission.Hint hint(String id, String template, Object... values) {
        return new Submission.Hint(id, Phrase.of(template, values));
    }
}
