package dev.studyhall.features.corrections;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How some questions' keys and posts stood before a change. Held against how they stand after it, it gives the effects. */
final class BeforeChange {
    /**
     * All that follows from a change.
     *
     * @param closedPosts those whose messages are out of date, and whether their scores have changed
     * @param notices by member
     */
    record Effects(
            Impact impact,
            Set<UUID> voidedPosts,
            Map<Post, Boolean> closedPosts,
            Map<String, CorrectionNotice> notices) {}

    private final Tx tx;
    private final String workspace;
    private final List<Long> questionIds;
    private final BiPredicate<Question, Question> sameOptions;
    private final Map<Long, QuestionTable.Key> keys;
    private final Set<UUID> alreadyVoid = new HashSet<>();
    private final Map<Long, Question> openQuestions = new HashMap<>();

    /** {@code sameOptions} says whether an open post of one version can go on under the next. */
    BeforeChange(
            Tx tx, String workspace, List<Long> questionIds, BiPredicate<Question, Question> sameOptions, Instant now) {
        this.tx = tx;
        this.workspace = workspace;
        this.questionIds = questionIds;
        this.sameOptions = sameOptions;
        this.keys = new QuestionTable(tx, workspace).keys(questionIds);
        voidedShowings().forEach(showing -> alreadyVoid.add(showing.id()));
        for (Post post : new PostTable(tx).of(workspace, questionIds)) {
            if (!post.voided() && post.isOpenAt(now)) {
                openQuestions.put(post.questionId(), listing(post).question());
            }
        }
    }

    List<Long> questionIds() {
        return questionIds;
    }

    /** Only reads. */
    Effects effects(Instant now) {
        Map<Long, QuestionTable.Key> after = new QuestionTable(tx, workspace).keys(questionIds);
        Set<UUID> voided = new HashSet<>();
        Set<Long> touched = new HashSet<>();
        voidedShowings().filter(showing -> !alreadyVoid.contains(showing.id())).forEach(showing -> {
            voided.add(showing.id());
            touched.add(showing.revisionId());
        });
        Map<Post, Boolean> closed = new LinkedHashMap<>();
        for (Post post : new PostTable(tx).of(workspace, questionIds)) {
            QuestionTable.Key key = requireNonNull(after.get(post.revisionId()));
            if (alreadyVoid.contains(post.id())) {
                continue;
            }
            if (key.retracted() || cannotStayOpen(post, now)) {
                voided.add(post.id());
                touched.add(post.revisionId());
            }
            if (!post.isOpenAt(now)) {
                closed.put(post, voided.contains(post.id()) || !key.equals(keys.get(post.revisionId())));
            }
        }

        after.forEach((revision, key) -> {
            if (!key.equals(keys.getOrDefault(revision, key))) {
                touched.add(revision);
            }
        });
        Regrades regrades = new Regrades();
        new AnswerTable(tx).forEachTo(workspace, touched, answer -> {
            Regrade.Change change = change(answer, requireNonNull(after.get(answer.revisionId())), voided);
            if (change != null) {
                regrades.add(answer, change);
            }
        });
        return new Effects(regrades.impact(voided.size()), voided, closed, regrades.notices());
    }

    /** A post is never edited, so it cannot go on once its question has left the bank or been given other options. */
    private boolean cannotStayOpen(Post post, Instant now) {
        if (!post.isOpenAt(now)) {
            return false;
        }
        Listing listing = listing(post);
        Question before = requireNonNullElseGet(
                openQuestions.get(post.questionId()),
                () -> new BankTable(tx, workspace).revision(post.revisionId()).question());
        return listing.state() != Listing.State.LIVE || !sameOptions.test(before, listing.question());
    }

    private Regrade.@Nullable Change change(AnswerTable.Given answer, QuestionTable.Key after, Set<UUID> voided) {
        if (alreadyVoid.contains(answer.showingId())) {
            return null;
        }
        QuestionTable.Key before = keys.getOrDefault(answer.revisionId(), after);
        if (voided.contains(answer.showingId()) || (after.retracted() && !before.retracted())) {
            return Regrade.Change.VOIDED;
        }
        return before.optionIds().equals(after.optionIds())
                ? null
                : Regrade.Change.of(answer.picked(), before.optionIds(), after.optionIds());
    }

    private Stream<ChannelShowing> voidedShowings() {
        return new ChannelShowingQuery(tx, workspace).of(questionIds).stream().filter(ChannelShowing::voided);
    }

    private Listing listing(Post post) {
        return new ListingQuery(tx, workspace).find(post.questionId()).orElseThrow();
    }
}
