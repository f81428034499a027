package dev.studyhall.features.disputes;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostListener;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.text.Words;
import java.time.Duration;
import java.util.stream.Collectors;

/** Flags each question whose first answers point to another key. It never changes one. */
public final class WrongKeySearch implements PostListener, Upkeep.Daily {
    static final String TASK = "WATCH_KEYS";

    /** Keeps the search away from the minute in which most channels post. */
    private static final Duration DELAY = Duration.ofMinutes(5);

    private static final int ANSWERS_AT_ONCE = 20_000;
    private static final int ANSWERS_WHILE_WAITING = 200;

    private final Context context;
    private final TaskQueue tasks;
    private final Owners owners;
    private final Reporting reporting;

    public WrongKeySearch(Services services) {
        this.tasks = services.tasks();
        this.context = services.context();
        this.owners = new Owners(services);
        this.reporting = new Reporting(services);
    }

    @Override
    public void arrived(Tx tx, Group group, Post post) {
        tasks.add(tx, TASK, group.workspace(), post.closesAt().plus(DELAY));
    }

    /** Looks at every question that has been answered since the last look. It also runs after each post has closed. */
    @Override
    public void runDaily(String workspace) {
        boolean complete = false;
        while (!complete) {
            complete = context.database().get(tx -> {
                tx.allowSlowQueries();
                return look(tx, workspace, ANSWERS_AT_ONCE);
            });
        }
    }

    /** A short look, for a member who is about to read their queue and could find a flag in it. */
    public void lookFor(Member member) {
        boolean admin = owners.isAdmin(member);
        context.database().run(tx -> {
            if (admin || new WrongKeyQuery(tx, member.workspace()).concerns(member.id())) {
                look(tx, member.workspace(), ANSWERS_WHILE_WAITING);
            }
        });
    }

    /** Returns whether it has seen every answer. */
    private boolean look(Tx tx, String workspace, int answers) {
        WrongKeyQuery query = new WrongKeyQuery(tx, workspace);
        WrongKeyQuery.Batch batch = query.next(answers);
        for (WrongKeyQuery.Missed missed : query.mostlyMissed(batch, WrongKey.FROM)) {
            Question question =
                    new BankTable(tx, workspace).revision(missed.revisionId()).question();
            WrongKey.suspect(question.key(), query.responses(missed))
                    .ifPresent(doubt -> reporting.raise(
                            tx, workspace, missed.questionId(), Report.Reason.OUTVOTED, describe(doubt, question)));
        }
        query.setSeen(batch);
        return batch.complete();
    }

    private static String describe(WrongKey.Suspicion doubt, Question question) {
        return "Of %d first answers, %d were the keyed one and %d were %s."
                .formatted(
                        doubt.answers(),
                        doubt.keyVotes(),
                        doubt.rivalVotes(),
                        question.options().stream()
                                .filter(option -> doubt.rival().contains(option.id()))
                                .map(option -> "“" + Words.shortened(Wording.plain(option.text()), 100) + "”")
                                .collect(Collectors.joining(" with ")));
    }
}
