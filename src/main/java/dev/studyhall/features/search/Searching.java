package dev.studyhall.features.search;

import dev.studyhall.core.bank.TextSearchQuery;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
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
            return new Results(
                    matches.stream()
                            .collect(Collectors.groupingBy(
                                    TextSearchQuery.Match::exam, TreeMap::new, Collectors.counting())),
                    matches.size(),
                    search.page(
                            words, matches.stream().limit(MOST_LISTED).toList(), (shown - 1) * PAGE_SIZE, PAGE_SIZE),
                    shown);
        });
    }
}
