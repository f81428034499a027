package dev.studyhall.features.search;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.TextSearchQuery;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds questions by their words. */
public final class Searching {
    public static final int PAGE_SIZE = 10;
    /** Only this many are put in order and listed. Practice covers them all. */
    public static final int MOST_LISTED = 200;

    /** {@code byExam} counts all the matches. */
    public record Results(Map<String, Long> byExam, int total, List<TextSearchQuery.Hit> hits, int page) {
        public boolean hasMore() {
            return page * PAGE_SIZE < Math.min(total, MOST_LISTED);
        }
    }

    private final Context context;

    public Searching(Services services) {
        this.context = services.context();
    }

    /** Without an exam, in all of them. Pages count from 1. */
    public Results find(Member member, String words, @Nullable String exam, int page) {
        int shown = Math.max(1, Math.min(page, MOST_LISTED / PAGE_SIZE));
        return context.database().get(tx -> {
            TextSearchQuery search = new TextSearchQuery(tx, member.workspace());
            List<TextSearchQuery.Match> matches = search.find(words).stream()
                    .filter(it -> exam == null || it.exam().equals(exam))
                    .toList();
            String own = ownExam(tx, member);
            List<TextSearchQuery.Match> listed = matches.stream()
                    .sorted(Comparator.comparing(it -> !it.exam().equals(own)))
                    .limit(MOST_LISTED)
                    .toList();
            return new Results(
                    matches.stream()
                            .collect(Collectors.groupingBy(
                                    TextSearchQuery.Match::exam, TreeMap::new, Collectors.counting())),
                    matches.size(),
                    search.page(words, listed, own, (shown - 1) * PAGE_SIZE, PAGE_SIZE),
                    shown);
        });
    }

    /** That of their nearest goal, or else of their latest answer; empty for a newcomer. */
    private String ownExam(Tx tx, Member member) {
        List<Goal> goals = new GoalTable(tx).from(member, LocalDate.ofInstant(context.now(), ZoneOffset.UTC));
        if (!goals.isEmpty()) {
            return goals.get(0).exam();
        }
        return new AnswerTable(tx)
                .before(member, Long.MAX_VALUE, 1).stream()
                        .findFirst()
                        .flatMap(last -> new ListingQuery(tx, member.workspace()).find(last.questionId()))
                        .map(Listing::exam)
                        .orElse("");
    }
}
