package dev.studyhall.features.install;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.install.slack.WelcomeView;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Greets whoever installed the app. It is kept, so that it is never sent twice.
 *
 * @param awaySince when the workspace had uninstalled it, if it had
 */
@StoredAs("Welcome")
public record WelcomeNotice(String recipient, @Nullable Instant awaySince) implements Notice, MessageSpec.Kept {
    @Override
    public Optional<Card> write(Sending sending) {
        boolean returning = awaySince != null;
        List<String> channels = new GroupTable(sending.tx())
                .all(sending.workspace()).stream()
                        .filter(group -> returning && group.state() != Group.State.STOPPED)
                        .map(Group::channel)
                        .toList();
        return Optional.of(new WelcomeView(sending.render())
                .of(returning, new BankTable(sending.tx(), sending.workspace()).exams(), channels));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("welcome " + requireNonNullElse(awaySince, ""));
    }
}
