package dev.studyhall.slack;

import dev.studyhall.slack.board.TalkBlocks;
import dev.studyhall.slack.board.WeeklyView;
import dev.studyhall.slack.channel.NoticeView;
import dev.studyhall.slack.coach.MockResultView;
import dev.studyhall.slack.coach.ReminderView;
import dev.studyhall.slack.dispute.DisputeNotices;
import dev.studyhall.slack.guide.WelcomeView;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.question.ClosingView;
import dev.studyhall.slack.question.PostView;
import dev.studyhall.study.delivery.Outgoing;
import java.util.function.Function;

/** Picks the view for each thing that the bot says unasked. */
public final class Announcements implements Function<Outgoing, Card> {
    private final Voice voice;

    public Announcements(Voice voice) {
        this.voice = voice;
    }

    @Override
    public Card apply(Outgoing message) {
        if (message instanceof Outgoing.DailyPost post) {
            return PostView.of(post);
        } else if (message instanceof Outgoing.ClosingReply closing) {
            return new ClosingView(voice).of(closing, 1);
        } else if (message instanceof Outgoing.WeeklyPost weekly) {
            return new WeeklyView(voice).of(weekly);
        } else if (message instanceof Outgoing.ChannelRefuses refuses) {
            return new NoticeView(voice).of(refuses);
        } else if (message instanceof Outgoing.Welcome welcome) {
            return new WelcomeView(voice).of(welcome);
        } else if (message instanceof Outgoing.WeeklyThread thread) {
            return new TalkBlocks(voice).of(thread);
        } else if (message instanceof Outgoing.MockMarked marked) {
            return new MockResultView(voice).of(marked.result());
        } else if (message instanceof Outgoing.Reminding reminding) {
            return new ReminderView(voice).of(reminding.reminder());
        } else if (message instanceof Outgoing.BankRunningLow low) {
            return new NoticeView(voice).of(low);
        } else if (message instanceof Outgoing.Reported reported) {
            return new DisputeNotices(voice).of(reported);
        } else if (message instanceof Outgoing.Decided decided) {
            return new DisputeNotices(voice).of(decided);
        } else if (message instanceof Outgoing.Corrected corrected) {
            return new DisputeNotices(voice).of(corrected);
        }
        return new NoticeView(voice).of((Outgoing.MessageInDoubt) message);
    }
}
