package dev.studyhall.core.question;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A question before and after a change. */
public record Edit(Question before, Question after) {
    /** What becomes of the answers given so far. */
    public enum Effect {
        /** At most the reasons differ. */
        NONE,
        /** It asks the same and has another key, by which they are graded again. */
        REGRADES,
        /** The stem differs, so they stand unless the editor says that the meaning does too. */
        REWORDS,
        /** The same, and an open post can no longer be answered. */
        CHANGES_OPTIONS,
        /** The new key cannot be applied to the old wording, and the old key cannot be trusted. */
        VOIDS
    }

    /** Gives each option the id of the old one with the same text, or else of the old one in its place. */
    public static Edit of(Question before, Question written) {
        Map<String, String> unclaimed = new LinkedHashMap<>();
        before.options().forEach(option -> unclaimed.put(option.id(), Wording.plain(option.text())));
        Map<Integer, String> ids = new HashMap<>();
        List<Option> options = written.options();
        for (int place = 0; place < options.size(); place++) {
            String text = Wording.plain(options.get(place).text());
            for (Option old : before.options()) {
                if (!ids.containsKey(place) && unclaimed.remove(old.id(), text)) {
                    ids.put(place, old.id());
                }
            }
        }
        Set<String> taken = before.options().stream().map(Option::id).collect(Collectors.toCollection(HashSet::new));
        List<Option> named = new ArrayList<>();
        for (int place = 0; place < options.size(); place++) {
            String id = ids.get(place);
            if (id == null && place < before.options().size()) {
                String old = before.options().get(place).id();
                id = unclaimed.remove(old) == null ? null : old;
            }
            for (int number = place + 1; id == null; number++) {
                id = taken.add("o" + number) ? "o" + number : null;
            }
            Option option = options.get(place);
            named.add(new Option(id, option.text(), option.correct(), option.why()));
        }
        return new Edit(before, written.withId(before.id()).withOptions(named));
    }

    public Effect effect() {
        boolean sameKey = before.key().equals(after.key());
        if (before.asksTheSameAs(after)) {
            return sameKey ? Effect.NONE : Effect.REGRADES;
        }
        return !sameKey ? Effect.VOIDS : before.offersTheSameAs(after) ? Effect.REWORDS : Effect.CHANGES_OPTIONS;
    }

    public boolean rewords() {
        return effect() == Effect.REWORDS || effect() == Effect.CHANGES_OPTIONS;
    }

    /** The form has no place for the date on which a question was checked. */
    public boolean changesNothing() {
        return after.equals(before) || after.equals(before.explained(before.explanation(), before.trap()));
    }

    /** Keeps whatever the new version does not mention. A reason stays only with the option that it was written for,
     * and the idea, trap and concept only with the {@code sameAnswer}. */
    public Edit withGapsFilled(boolean sameAnswer) {
        Question reasons = sameAnswer ? before : after;
        List<Option> options = after.options().stream()
                .map(option -> option.why() != null
                        ? option
                        : new Option(option.id(), option.text(), option.correct(), reasonFor(option)))
                .toList();
        boolean sameDomain = after.domain() == null || after.domain().equals(before.domain());
        return new Edit(
                before,
                new Question(
                        after.id(),
                        or(after.domain(), before.domain()),
                        or(after.objective(), sameDomain ? before.objective() : null),
                        or(after.difficulty(), before.difficulty()),
                        after.stem(),
                        options,
                        or(after.explanation(), reasons.explanation()),
                        or(after.trap(), reasons.trap()),
                        after.references().isEmpty() ? before.references() : after.references(),
                        or(after.checked(), before.checked()),
                        after.fixedOrder() || before.fixedOrder(),
                        or(after.image(), before.image()),
                        or(after.author(), before.author()),
                        or(after.concept(), reasons.concept()),
                        or(after.set(), before.set())));
    }

    private @Nullable String reasonFor(Option option) {
        return before.options().stream()
                .filter(old -> old.id().equals(option.id()) && Wording.differAtMostByTypo(old.text(), option.text()))
                .findFirst()
                .map(Option::why)
                .orElse(null);
    }

    private static <T> @Nullable T or(@Nullable T given, @Nullable T old) {
        return given == null ? old : given;
    }

    /** After a change of key, leaves out whatever was not rewritten and so still argues for the old one. */
    public Edit withoutStaleReasons() {
        if (before.key().equals(after.key())) {
            return this;
        }
        List<Option> options = after.options().stream()
                .map(option -> before.options().stream()
                                .anyMatch(old -> old.id().equals(option.id())
                                        && old.correct() != option.correct()
                                        && Objects.equals(old.why(), option.why()))
                        ? new Option(option.id(), option.text(), option.correct(), null)
                        : option)
                .toList();
        return new Edit(
                before,
                after.withOptions(options)
                        .explained(ifNew(after.explanation(), before.explanation()), ifNew(after.trap(), before.trap()))
                        .labelled(ifNew(after.concept(), before.concept()), after.set()));
    }

    private static @Nullable String ifNew(@Nullable String text, @Nullable String old) {
        return Objects.equals(text, old) ? null : text;
    }
}
