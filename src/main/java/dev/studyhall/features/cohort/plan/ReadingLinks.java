package dev.studyhall.features.cohort.plan;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Pages to read in a week, from its questions' references. A reference often names its question's answer, so a page is
 * offered only if several questions cite it, none of them is open, and its title and address favour no right option.
 */
final class ReadingLinks {
    private static final int SHOWN = 3;
    private static final int LEAST_QUESTIONS = 2;
    private static final int QUESTIONS_READ = 400;
    private static final int PAGES_TRIED = 30;

    /** Words are compared by this many first letters, so that "cache" meets "caching". */
    private static final int WORD_START = 4;

    private ReadingLinks() {}

    static List<Reference> of(Tx tx, ChannelPlan shown, int week, Instant now) {
        ListingQuery listings = new ListingQuery(tx, shown.group().workspace());
        String exam = shown.exam().id();
        List<Reference> pages =
                mostCited(listings.about(exam, shown.plan().numbered(week).topics(), QUESTIONS_READ).stream()
                        .map(Listing::question)
                        .toList());
        Set<Long> open = new HeldKeyQuery(tx, shown.group().workspace()).allOpen(now);
        Set<Reference> unsafe = new HashSet<>();
        listings.forEachCiting(
                exam,
                pages.stream().map(Reference::url).toList(),
                listing -> pages.stream()
                        .filter(page -> givesAway(page, listing.question(), open.contains(listing.questionId())))
                        .forEach(unsafe::add));
        return pages.stream()
                .filter(page -> !unsafe.contains(page))
                .limit(SHOWN)
                .toList();
    }

    /** Twins count as one question. */
    static List<Reference> mostCited(List<Question> questions) {
        Map<String, Reference> pages = new TreeMap<>();
        Map<String, Set<String>> citedBy = new HashMap<>();
        for (Question question : questions) {
            for (Reference page : question.references()) {
                pages.putIfAbsent(page.url(), page);
                citedBy.computeIfAbsent(page.url(), url -> new HashSet<>())
                        .add(requireNonNullElse(question.set(), "#" + question.id()));
            }
        }
        ToIntFunction<Reference> citations =
                page -> citedBy.getOrDefault(page.url(), Set.of()).size();
        return pages.values().stream()
                .filter(page -> citations.applyAsInt(page) >= LEAST_QUESTIONS)
                .sorted(Comparator.comparingInt(citations).reversed())
                .limit(PAGES_TRIED)
                .toList();
    }

    static boolean givesAway(Reference page, Question question, boolean isOpen) {
        return question.references().stream().anyMatch(it -> it.url().equals(page.url()))
                && (isOpen || favoursTheKey(page, question));
    }

    /** Whether a right option shares more words with the page than any wrong one does. */
    private static boolean favoursTheKey(Reference page, Question question) {
        Set<String> words = words(page.title() + " " + page.url().replaceAll(".*/(?=.)", ""));
        Map<Boolean, Long> most = new HashMap<>();
        for (Option option : question.options()) {
            most.merge(
                    option.correct(),
                    words(option.text()).stream().filter(words::contains).count(),
                    Math::max);
        }
        return most.getOrDefault(true, 0L) > most.getOrDefault(false, 0L);
    }

    private static Set<String> words(String text) {
        return Words.inProse(text).stream()
                .map(word -> word.substring(0, Math.min(word.length(), WORD_START)))
                .collect(Collectors.toSet());
    }
}
