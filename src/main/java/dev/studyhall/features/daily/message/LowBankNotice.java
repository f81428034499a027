package dev.studyhall.features.daily.message;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.QuestionSupply;
import dev.studyhall.features.daily.slack.NoticeView;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;

/** Tells an organiser that their channel's unused questions are about to run out. */
@StoredAs("LowBankNotice")
public record LowBankNotice(String recipient) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        Group group = ChannelMessage.group(sending);
        Exam exam =
                new BankTable(sending.tx(), group.workspace()).exam(group.plan().exam());
        QuestionSupply supply = group.supply(new CandidateQuery(sending.tx()).neverPosted(group), sending.now());
        return Optional.of(new NoticeView(sending.render()).lowBank(group.channel(), exam, supply));
    }
}
