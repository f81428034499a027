package dev.studyhall.formats.draft;

import dev.studyhall.domain.Question;
import dev.studyhall.domain.Remark;
import dev.studyhall.domain.typed.Words;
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
public final class Draft {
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
        SINGLE_ANSWER
    }

    /** Whether a reason calls its option right. Not every option has one. */
    record Verdict(int place, boolean right) {}

    private static final int MAX_KEYS = 30;

    private final int line;
    private final Map<Part, String> parts = new EnumMap<>(Part.class);
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final List<Choice> choices = new ArrayList<>();
    private final List<Key> keys = new ArrayList<>();
    private final List<String> flags = new ArrayList<>();
    private final Set<Verdict> verdicts = new LinkedHashSet<>();
    private @Nullable Skip skip;
    private @Nullable Question finished;

    public Draft(int line, Trait... traits) {
        this.line = line;
        this.traits.addAll(Arrays.asList(traits));
    }

    /** For Studyhall's own format, which leaves nothing to interpret. */
    public static Draft of(int line, Question question) {
        Draft draft = new Draft(line, Trait.VERBATIM).add(Part.STEM, question.stem());
        draft.finished = question;
        return draft;
    }

    public int line() {
        return line;
    }

    public String get(Part part) {
        return parts.getOrDefault(part, "");
    }

    public Draft set(Part part, String text) {
        parts.put(part, text);
        return this;
    }

    /** Adds a paragraph. */
    public Draft add(Part part, String text) {
        String earlier = get(part);
        if (!text.isBlank() && earlier.length() <= Limits.VALUE) {
            parts.put(part, earlier.isEmpty() ? text : earlier + "\n\n" + text);
        }
        return this;
    }

    public void add(Choice choice) {
        if (choices.size() < Question.MAX_OPTIONS) {
            choices.add(choice);
        } else if (!choice.text().isBlank()) {
            skip(new Skip("a question can have at most " + Question.MAX_OPTIONS + " options"));
        }
    }

    public void add(Key key) {
        if (keys.size() == MAX_KEYS || key.parts().size() > Question.MAX_OPTIONS) {
            skip(new Skip("it has more answers than a question can have options"));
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
        return Letters.place(letter, choices);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** The list itself, so that an option can be replaced. */
    public List<Choice> choices() {
        return choices;
    }

    public List<Key> keys() {
        return keys;
    }

    public boolean hasKey() {
        return !keys.isEmpty() || choices.stream().anyMatch(Choice::isMarkedRight);
    }

    /** The first cause is the one reported. */
    public Draft skip(Skip cause) {
        skip = skip == null ? cause : skip;
        return this;
    }

    public void flag(String cause) {
        if (!flags.contains(cause)) {
            flags.add(cause);
        }
    }

    List<String> flags() {
        return flags;
    }

    @Nullable
    Skip skipped() {
        return skip;
    }

    @Nullable
    Question finished() {
        return finished;
    }

    /** Rewrites every text that a member reads. */
    void rewrite(UnaryOperator<String> prose, UnaryOperator<String> option) {
        for (Part part : List.of(Part.STEM, Part.EXPLANATION, Part.TRAP)) {
            parts.computeIfPresent(part, (same, text) -> prose.apply(text));
        }
        choices.replaceAll(it -> new Choice(it.label(), option.apply(it.text()), it.right(), prose.apply(it.why())));
    }

    long length() {
        long length = 0;
        for (String text : parts.values()) {
            length += text.length();
        }
        for (Choice choice : choices) {
            length += choice.text().length() + choice.why().length();
        }
        return length
                + keys.stream()
                        .flatMap(key -> key.parts().stream())
                        .mapToLong(String::length)
                        .sum();
    }

    Remark remark(String cause, @Nullable String where) {
        String name =
                get(Part.STEM).isBlank() && !choices.isEmpty() ? choices.get(0).text() : get(Part.STEM);
        return new Remark(line, Words.echo(Wording.oneLine(Words.shortened(name, 200))), cause, where);
    }
}
