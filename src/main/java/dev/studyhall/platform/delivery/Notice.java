package dev.studyhall.platform.delivery;

import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;

/** A direct message. */
public interface Notice extends MessageSpec {
    @Override
    String recipient();

    /** Empty when it is no longer news. */
    Optional<Card> write(Sending sending);

    @Override
    default Step step(Sending sending) {
        return write(sending).map(sending::send).orElseGet(Step::drop);
    }

    @Override
    default Messenger.Address address(Sending sending) {
        return new Messenger.Address(sending.workspace(), recipient(), true, null);
    }
}
