package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.slack.blocks.Screen;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** A command's handler, and when it is offered as the correction of a typo. */
public final class Verb {
    private final Function<Command, Screen> handler;
    private Predicate<Command> accepts = command -> command.words().isEmpty();
    private boolean changesThings;
    private boolean needsChannel;

    Verb(Function<Command, Screen> handler) {
        this.handler = handler;
    }

    /** The test must change nothing, and may refuse instead of saying no. Without one, the verb is offered only alone. */
    public Verb suggestIf(Predicate<Command> wouldWork) {
        accepts = wouldWork;
        return this;
    }

    /** The same for a check that only ever refuses. */
    public Verb suggestUnlessRefused(Consumer<Command> check) {
        return suggestIf(command -> {
            check.accept(command);
            return true;
        });
    }

    /** For a verb that changes something when it is typed alone. A wrong guess at it does harm, so it must be very close. */
    public void changesThings() {
        changesThings = true;
    }

    /** From Home or a direct message, the member is first asked which channel they mean. */
    public Verb inStudyChannel() {
        needsChannel = true;
        return this;
    }

    public boolean needsChannel() {
        return needsChannel;
    }

    public boolean isHarmless() {
        return !changesThings;
    }

    public boolean wouldAccept(Command command) {
        try {
            return accepts.test(command);
        } catch (MemberException refused) {
            return false;
        }
    }

    public Screen handle(Command command) {
        return handler.apply(command);
    }
}
