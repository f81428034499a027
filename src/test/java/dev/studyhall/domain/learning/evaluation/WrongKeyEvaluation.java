package dev.studyhall.domain.learning.evaluation;

import dev.studyhall.features.disputes.WrongKey;
import dev.studyhall.features.disputes.WrongKey.Response;
import dev.studyhall.features.disputes.WrongKey.Suspicion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Measures {@link WrongKey} on real answers, and fails unless it flags the one known suspect and nothing else. */
public final class WrongKeyEvaluation {
    private static final int TRIALS = 5_000;
    private static final int OTHER_ITEMS = 20;

    private WrongKeyEvaluation() {}

    public static void main(String[] args) throws IOException {
        Path folder = Sitting.folder(args);
        // Items are numbered from 1 here, as in the data's documentation.
        boolean met = evaluate(Sitting.read(folder, "credential"), Set.of());
        met &= evaluate(Sitting.read(folder, "sat12"), Set.of(32));
        System.exit(met ? 0 : 1);
    }

    private static boolean evaluate(Sitting sitting, Set<Integer> knownSuspects) {
        Map<Integer, Set<String>> flagged = flagOnFullData(sitting);
        boolean met = flagged.keySet().equals(knownSuspects);
        System.out.printf(
                "%-10s  all learners  flagged item=[proposed key]: %s  %s%n",
                sitting.name(), flagged, met ? "ok" : "MISSED, expected " + knownSuspects);
        plantWrongKeys(sitting, 12, knownSuspects);
        plantWrongKeys(sitting, 30, knownSuspects);
        return met;
    }

    private static Map<Integer, Set<String>> flagOnFullData(Sitting sitting) {
        List<Integer> items = Sitting.upTo(sitting.items());
        List<Integer> learners = Sitting.upTo(sitting.picks().size());
        List<Integer> totals =
                learners.stream().map(it -> sitting.rightAmong(it, items)).toList();
        Map<Integer, Set<String>> flagged = new TreeMap<>();
        for (int item : items) {
            List<Response> responses = learners.stream()
                    .map(learner -> new Response(
                            picked(sitting, learner, item),
                            totals.get(learner) - (sitting.isRight(learner, item) ? 1 : 0),
                            items.size() - 1))
                    .toList();
            WrongKey.suspect(Set.of(sitting.key().get(item)), responses)
                    .ifPresent(suspicion -> flagged.put(item + 1, suspicion.rival()));
        }
        return flagged;
    }

    /** Each trial shows one group's answers to one item twice: under its key, and under another option. */
    private static void plantWrongKeys(Sitting sitting, int groupSize, Set<Integer> knownSuspects) {
        var random = new Random(1);
        List<String> options = sitting.key().stream().distinct().sorted().toList();
        int caught = 0;
        int corrected = 0;
        int falseAlarms = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<Integer> items = sitting.shuffledItems(random);
            items.removeIf(it -> knownSuspects.contains(it + 1));
            int item = items.get(0);
            List<Integer> others = items.subList(1, 1 + OTHER_ITEMS);
            List<Response> responses = sitting.drawLearners(groupSize, random).stream()
                    .map(it -> new Response(picked(sitting, it, item), sitting.rightAmong(it, others), others.size()))
                    .toList();
            String key = sitting.key().get(item);
            List<String> wrong = options.stream().filter(it -> !it.equals(key)).toList();
            Optional<Suspicion> planted = WrongKey.suspect(Set.of(wrong.get(random.nextInt(wrong.size()))), responses);
            caught += planted.isPresent() ? 1 : 0;
            corrected += planted.filter(it -> it.rival().contains(key)).isPresent() ? 1 : 0;
            falseAlarms += WrongKey.suspect(Set.of(key), responses).isPresent() ? 1 : 0;
        }
        System.out.printf(
                "%-10s  groups of %d  caught %.1f %%  with the true key proposed %.1f %%  false alarms %.1f %%%n",
                sitting.name(),
                groupSize,
                100.0 * caught / TRIALS,
                100.0 * corrected / TRIALS,
                100.0 * falseAlarms / TRIALS);
    }

    private static Set<String> picked(Sitting sitting, int learner, int item) {
        String pick = sitting.pick(learner, item);
        return pick.isEmpty() ? Set.of() : Set.of(pick);
    }
}
