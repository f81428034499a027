package dev.studyhall.features.cohort;

import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.slack.JoinView;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** Invites a member to a plan, unless they have joined or left it meanwhile. */
@StoredAs("PlanInvite")
public record InviteNotice(String recipient, UUID planId) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        Membership invited =
                new MembershipTable(sending.tx()).find(planId, recipient).orElse(null);
        if (invited == null || invited.state() != Membership.State.INVITED) {
            return Optional.empty();
        }
        return ChannelPlan.find(sending.tx(), sending.workspace(), planId, sending.now())
                .map(shown -> new JoinView(sending.render()).invitation(shown, invited.invitedBy()));
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.BULK;
    }
}
