package dev.studyhall.features.corrections;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Outbox;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Carries a change to questions through to all that rests on them. It brings the totals of points up to date, voids
 * posts, rewrites messages, and tells each member who is affected, once.
 */
public final class Corrections {
    /** The same change is first previewed and then made, so that the two cannot disagree. */
    public record Change(String workspace, String exam, List<Long> questionIds, Consumer<Tx> work) {}

    /**
     * What a correction did.
     *
     * @param told the members who get a message
     */
    public record Made(Impact impact, Set<String> told) {
        public static final Made NOTHING = new Made(Impact.NONE, Set.of());
    }

    private final Context context;
    private final Registry registry;
    private final Outbox outbox;

    public Corrections(Services services) {
        this.registry = services.registry();
        this.context = services.context();
        this.outbox = services.outbox();
    }

    /** Makes the change in a transaction of its own that is rolled back. Nobody's answer waits for it. */
    public Impact preview(Change change) {
        return context.database().dryRun(tx -> {
            new BankTable(tx, change.workspace()).lock(change.exam());
            return work(tx, change).effects(context.now()).impact();
        });
    }

    /** The caller holds the bank's lock. */
    public Made make(Tx tx, Change change) {
        List<Runnable> afterwards = tellListeners(tx, change.workspace(), change.questionIds());
        BeforeChange before = work(tx, change);
        afterwards.forEach(Runnable::run);
        return apply(tx, change.workspace(), before);
    }

    /**
     * Notes how things stand before a release's change, and returns the work to do after it. In the built-in banks an
     * option keeps its id only while it keeps its meaning, so new words for it void no open post.
     */
    public Runnable beginRelease(Tx tx, String workspace, List<Long> questionIds) {
        List<Runnable> afterwards = tellListeners(tx, workspace, questionIds);
        BeforeChange before = new BeforeChange(tx, workspace, questionIds, Question::hasOptionIdsOf, context.now());
        return () -> {
            afterwards.forEach(Runnable::run);
            apply(tx, workspace, before);
        };
    }

    private List<Runnable> tellListeners(Tx tx, String workspace, List<Long> questionIds) {
        return registry.all(CorrectionListener.class).stream()
                .map(it -> it.before(tx, workspace, questionIds))
                .toList();
    }

    private BeforeChange work(Tx tx, Change change) {
        BeforeChange before = new BeforeChange(
                tx, change.workspace(), change.questionIds(), Question::offersTheSameAs, context.now());
        change.work().accept(tx);
        return before;
    }

    private Made apply(Tx tx, String workspace, BeforeChange before) {
        /* From here on, every answer was either graded by the old key and is seen below, or waits for the new one. */
        new AnswerTable(tx).lockKeysForChange(workspace);
        BeforeChange.Effects effects = before.effects(context.now());
        effects.voidedPosts().forEach(new PostTable(tx)::setVoided);
        Set<Amendment.Amendable> outdated = new LinkedHashSet<>();
        List<CorrectionListener> listeners = registry.all(CorrectionListener.class);
        effects.closedPosts()
                .forEach((post, scoresChanged) ->
                        listeners.forEach(it -> outdated.addAll(it.outdated(post, scoresChanged))));
        listeners.forEach(it -> outdated.addAll(it.outdatedByQuestions(tx, workspace, before.questionIds())));
        outdated.forEach(message -> outbox.amend(tx, workspace, message));
        outbox.tellAll(tx, workspace, CorrectionNotice.class, effects.notices().values());
        return new Made(effects.impact(), effects.notices().keySet());
    }
}
