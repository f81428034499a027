package dev.studyhall.core.bank;

import dev.studyhall.core.question.Edit;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a file's questions into those that a bank lacks, has already, and has in another version. The bank's
 * questions are shown to it one at a time, so that only the file is held in memory. Questions go by their index.
 */
public final class BankComparison {
    /**
     * A question that the bank has in another version.
     *
     * @param base the bank's version
     * @param question the file's, under the bank's ids and with whatever the file does not mention
     * @param rewords whether the key is the same and the stem or an option is not
     */
    public record Change(int index, QuestionVersion base, Question question, Kind kind, boolean rewords) {
        public long questionId() {
            return base.questionId();
        }

        public enum Kind {
            ANSWER("the bank has it with another answer; reasons that argued for the old one are dropped"),
            WORDING("the bank has it in other words"),
            TYPO("the bank has it but for one letter"),
            DETAILS("the bank has it with other reasons or details"),
            WITHDRAWN("it was withdrawn from the bank, or waits for approval");

            private final String cause;

            Kind(String cause) {
                this.cause = cause;
            }

            public String cause() {
                return cause;
            }
        }
    }

    public static final String CONTRADICTED = "the same question comes again with another answer";

    private final List<Question> questions;
    private final Map<UUID, Integer> byWording = new HashMap<>();
    private final Map<String, Integer> byId = new HashMap<>();
    private final SortedSet<Integer> distinct = new TreeSet<>();
    private final SortedSet<Integer> contradicted = new TreeSet<>();
    private final Set<Integer> sameWording = new HashSet<>();
    private final Map<Integer, Change> changes = new TreeMap<>();
    private final Set<String> takenIds = new HashSet<>();
    private final NearCopies nearCopies;
    private final Set<Long> held;
    private final Map<Integer, Long> heldAlike = new HashMap<>();

    public BankComparison(List<Question> questions) {
        this(questions, Set.of());
    }

    /** The {@code held} questions of the bank are compared like those in use. */
    public BankComparison(List<Question> questions, Set<Long> held) {
        this.held = held;
        this.questions = questions;
        Map<UUID, List<Integer>> copies = IntStream.range(0, questions.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> Wording.of(questions.get(index))));
        copies.forEach((wording, indexes) -> {
            if (indexes.size() > 1
                    && indexes.stream()
                                    .map(index -> Wording.answer(questions.get(index)))
                                    .distinct()
                                    .count()
                            > 1) {
                contradicted.addAll(indexes);
            } else {
                distinct.add(indexes.get(0));
                byWording.put(wording, indexes.get(0));
            }
        });
        distinct.forEach(index -> byId.putIfAbsent(questions.get(index).id(), index));
        nearCopies = new NearCopies(questions, distinct);
    }

    public void compare(Listing listing) {
        if (listing.state() == Listing.State.UNDONE) {
            return;
        }
        Question stored = listing.question();
        takenIds.add(stored.id());
        Integer same = byWording.get(Wording.of(stored));
        if (same != null) {
            /* A bank can hold one wording twice, and a version that agrees settles it. */
            boolean agreed = sameWording.contains(same) && !changes.containsKey(same);
            Optional<Change.Kind> kind = difference(listing, questions.get(same));
            if (agreed || kind.isEmpty()) {
                changes.remove(same);
                if (kind.isEmpty() && held.contains(listing.questionId())) {
                    heldAlike.put(same, listing.questionId());
                }
            } else {
                changes.put(same, change(same, listing, kind.get()));
            }
            sameWording.add(same);
            return;
        }
        Integer namesake = byId.get(stored.id());
        if (namesake == null || !resemble(stored, questions.get(namesake))) {
            nearCopies
                    .of(stored)
                    .filter(index -> !sameWording.contains(index))
                    .ifPresent(index -> changes.putIfAbsent(index, change(index, listing, Change.Kind.TYPO)));
        } else if (!sameWording.contains(namesake)) {
            boolean sameAnswer = hasSameAnswer(stored, questions.get(namesake));
            changes.put(namesake, change(namesake, listing, sameAnswer ? Change.Kind.WORDING : Change.Kind.ANSWER));
        }
    }

    /** An option keeps its id when its text is replaced, so ids do not show this. */
    private static boolean hasSameAnswer(Question stored, Question written) {
        return stored.key().equals(Edit.of(stored, written).after().key())
                && written.keyTexts().stream()
                        .allMatch(text ->
                                stored.keyTexts().stream().anyMatch(old -> Wording.differAtMostByTypo(old, text)));
    }

    /** In file order, each under an id that is free in the bank. A near copy is new only if it is {@code leftOut} of the update. */
    public Map<Integer, Question> fresh(IntPredicate leftOut) {
        Set<String> taken = new HashSet<>(takenIds);
        Map<Integer, Question> fresh = new LinkedHashMap<>();
        for (int index : distinct) {
            Change change = changes.get(index);
            boolean isNew = change == null
                    ? !sameWording.contains(index)
                    : change.kind() == Change.Kind.TYPO && leftOut.test(index);
            if (isNew) {
                Question question = questions.get(index);
                String id = question.id();
                for (int copy = 1; !taken.add(id); copy++) {
                    id = question.id() + "-" + Wording.of(question).toString().substring(0, 6)
                            + (copy > 1 ? "-" + copy : "");
                }
                fresh.put(index, id.equals(question.id()) ? question : question.withId(id));
            }
        }
        return fresh;
    }

    public List<Change> changes() {
        return List.copyOf(changes.values());
    }

    public List<Integer> contradicted() {
        return List.copyOf(contradicted);
    }

    /** By index, the held questions that the file has unchanged. */
    public Map<Integer, Long> heldAlike() {
        return heldAlike;
    }

    /** How many the bank has as they are. */
    public int known() {
        return (int) sameWording.stream()
                .filter(index -> !changes.containsKey(index))
                .count();
    }

    /** How many say again what an earlier one in the file does. */
    public int repeated() {
        return questions.size() - distinct.size() - contradicted.size();
    }

    private Change change(int index, Listing listing, Change.Kind kind) {
        Edit edit = Edit.of(listing.question(), questions.get(index))
                .withGapsFilled(hasSameAnswer(listing.question(), questions.get(index)))
                .withoutStaleReasons();
        return new Change(index, QuestionVersion.of(listing), edit.after(), kind, edit.rewords());
    }

    /** A copy that only leaves things out is no news. */
    private Optional<Change.Kind> difference(Listing listing, Question written) {
        if (listing.state() != Listing.State.LIVE && !held.contains(listing.questionId())) {
            return Optional.of(Change.Kind.WITHDRAWN);
        }
        if (!Wording.answer(listing.question()).equals(Wording.answer(written))) {
            return Optional.of(Change.Kind.ANSWER);
        }
        return details(listing.question()).containsAll(details(written))
                ? Optional.empty()
                : Optional.of(Change.Kind.DETAILS);
    }

    private static Set<String> details(Question question) {
        Map<String, @Nullable Object> details = new HashMap<>();
        details.put("domain", question.domain());
        details.put("objective", question.objective());
        details.put("difficulty", question.difficulty());
        details.put("explanation", question.explanation());
        details.put("trap", question.trap());
        details.put("concept", question.concept());
        details.put("set", question.set());
        details.put("checked", question.checked());
        details.put("author", question.author());
        details.put("fixed", question.fixedOrder() ? true : null);
        question.references().forEach(reference -> details.put("see " + reference.url(), reference.title()));
        question.options().forEach(option -> details.put("why " + option.text(), option.why()));
        return details.entrySet().stream()
                .filter(it -> it.getValue() != null)
                .map(it -> Wording.plain(it.toString()))
                .collect(Collectors.toSet());
    }

    /** Two files may well both have a "q1". It is one question only if the stem, or most of three or more options, agree. */
    private static boolean resemble(Question stored, Question written) {
        Set<String> texts =
                stored.options().stream().map(it -> Wording.plain(it.text())).collect(Collectors.toSet());
        long shared = written.options().stream()
                .filter(it -> texts.contains(Wording.plain(it.text())))
                .count();
        return Wording.plain(stored.stem()).equals(Wording.plain(written.stem()))
                || (shared > 2 && 2 * shared > texts.size());
    }
}
