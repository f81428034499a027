package dev.studyhall.features.daily.message;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A message that a whole channel reads. */
public interface ChannelMessage extends MessageSpec {
    static Group group(Sending sending) {
        return new GroupTable(sending.tx()).get(sending.delivery().group());
    }

    static Post post(Sending sending, UUID id) {
        return new PostTable(sending.tx()).find(sending.workspace(), id).orElseThrow();
    }

    /** The message that it replies to. */
    default @Nullable String threadTs(Sending sending) {
        return null;
    }

    @Override
    default Messenger.Address address(Sending sending) {
        return new Messenger.Address(sending.workspace(), group(sending).channel(), false, threadTs(sending));
    }

    @Override
    default void inDoubt(Sending sending) {
        new ChannelOutbox(sending.services())
                .tellOrganisers(
                        sending.tx(),
                        group(sending),
                        organiser ->
                                new DoubtNotice(organiser, sending.delivery().id()));
    }
}
