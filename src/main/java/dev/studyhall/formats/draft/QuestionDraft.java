package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.Remark;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A question as its file gave it, before anything is checked. A reader fills it in and adds it to the collector. */
public final class QuestionDraft {
    public enum Trait {
        /** Its text may be HTML; the format does not say. */
        MAYBE_HTML,
        /** Its options may have a mark or a label in their text. */
        TYPED,
        /** Studyhall wrote it, so its text is left alone. */
        VERBATIM,
        FIXED_ORDER,
        /** The file lists right and wrong options apart. */
        UNORDERED,
        SINGLE_ANSWER,
        /** Its right options are told only by the sign of a plain list, such as + among dashes. */
        MARKED_BY_SIGN
    }

    /** Whether a reason calls its option right. Not every option has one. */
    record Verdict(int place, boolean right) {}

    private static final int MAX_KEYS = 30;

    private final int line;
    private final Map<DraftField, String> parts = new EnumMap<>(DraftField.class);
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final List<DraftOption> choices = new ArrayList<>();
    private final List<StatedKey> keys = new ArrayList<>();
    private final Set<String> flags = new LinkedHashSet<>();
    private final Set<Verdict> verdicts = new LinkedHashSet<>();
    private @Nullable SkipException skip;
    private @Nullable Question finished;
    private @Nullable Evidence doubt;
    private KeyRule markRule = KeyRule.FIELD;

    public QuestionDraft(int line, Trait... traits) {
        this.line = line;
        this.traits.addAll(Arrays.asList(traits));
    }

    /** For Studyhall's own format, which leaves nothing to interpret. */
    public static QuestionDraft of(int line, Question question) {
        QuestionDraft draft = new QuestionDraft(line, Trait.VERBATIM).add(DraftField.STEM, question.stem());
        draft.finished = question;
        return draft;
    }

    public int line() {
        return line;
    }

    public String get(DraftField part) {
        return parts.getOrDefault(part, "");
    }

    public QuestionDraft set(DraftField part, String text) {
        parts.put(part, text);
        return this;
    }

    /** Adds a paragraph. */
    public QuestionDraft add(DraftField part, String text) {
        String earlier = get(part);
        if (!text.isBlank() && earlier.length() <= FileLimits.VALUE) {
            parts.put(part, earlier.isEmpty() ? text : earlier + "\n\n" + text);
        }
        return this;
    }

    public void add(DraftOption choice) {
        if (choices.size() < Question.MAX_OPTIONS) {
            choices.add(choice);
        } else if (!choice.text().isBlank()) {
            skip(new SkipException("a question can have at most " + Question.MAX_OPTIONS + " options"));
        }
    }

    public void add(StatedKey key) {
        if (keys.size() == MAX_KEYS || key.parts().size() > Question.MAX_OPTIONS) {
            skip(new SkipException("it has more answers than a question can have options"));
        } else if (!key.parts().stream().allMatch(String::isBlank) && !keys.contains(key)) {
            keys.add(key);
        }
    }

    public void add(Trait trait) {
        traits.add(trait);
    }

    public void addVerdict(int place, boolean right) {
        if (place < Question.MAX_OPTIONS) {
            verdicts.add(new Verdict(place, right));
        }
    }

    Set<Verdict> verdicts() {
        return verdicts;
    }

    /** The place of the option with that letter, or -1. */
    public int place(String letter) {
        return KeyLetters.place(letter, choices);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** The list itself, so that an option can be replaced. */
    public List<DraftOption> choices() {
        return choices;
    }

    public List<StatedKey> keys() {
        return keys;
    }

    public boolean hasKey() {
        return !keys.isEmpty() || choices.stream().anyMatch(DraftOption::isMarkedRight);
    }

    /** The first cause is the one reported. */
    public QuestionDraft skip(SkipException cause) {
        skip = skip == null ? cause : skip;
        return this;
    }

    public boolean isSkipped() {
        return skip != null;
    }

    /** The first doubt is the one reported. */
    public void doubt(KeyRule rule, String quote) {
        doubt = doubt == null ? evidence(rule, quote) : doubt;
    }

    Evidence evidence(KeyRule rule, String quote) {
        return new Evidence(rule, line, Words.echo(TextMatcher.oneLine(quote)));
    }

    @Nullable
    Evidence doubt() {
        return doubt;
    }

    /** The rule by which its options come to be marked. */
    public void setMarkRule(KeyRule rule) {
        markRule = rule;
    }

    KeyRule markRule() {
        return markRule;
    }

    public void flag(String cause) {
        flags.add(cause);
    }

    Set<String> flags() {
        return flags;
    }

    @Nullable
    SkipException skipped() {
        return skip;
    }

    @Nullable
    Question finished() {
        return finished;
    }

    /** Rewrites every text that a member reads. */
    public void rewrite(UnaryOperator<String> prose, UnaryOperator<String> option) {
        for (DraftField part : List.of(DraftField.STEM, DraftField.EXPLANATION, DraftField.TRAP)) {
            parts.computeIfPresent(part, (same, text) -> prose.apply(text));
        }
        choices.replaceAll(
                it -> new DraftOption(it.label(), option.apply(it.text()), it.right(), prose.apply(it.why())));
    }

    long length() {
        long length = 0;
        for (String text : parts.values()) {
            length += text.length();
        }
        for (DraftOption choice : choices) {
            length += choice.text().length() + choice.why().length();
        }
        return length
                + keys.stream()
                        .flatMap(key -> key.parts().stream())
                        .mapToLong(String::length)
                        .sum();
    }

    Remark remark(String cause, @Nullable String where) {
        String name = get(DraftField.STEM).isBlank() && !choices.isEmpty()
                ? choices.get(0).text()
                : get(DraftField.STEM);
        return new Remark(line, Words.echo(TextMatcher.oneLine(Words.shortened(name, 200))), cause, where);
    }
}
