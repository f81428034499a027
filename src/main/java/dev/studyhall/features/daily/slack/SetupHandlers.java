package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.features.daily.ChannelStatuses;
import dev.studyhall.features.daily.Setup;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** {@code /quiz setup}, typed or as a form. */
public final class SetupHandlers {
    private final Setup setup;
    private final Catalogue catalogue;
    private final ChannelStatuses statuses;
    private final StatusView status;
    private final Renderer render;

    public SetupHandlers(Services services) {
        this.setup = new Setup(services);
        this.catalogue = new Catalogue(services);
        this.statuses = new ChannelStatuses(services);
        this.status = new StatusView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "setup", "set-up", "schedule")
                .suggestIf(command -> command.inChannel()
                        && setup.wouldAccept(command.member(), command.channel(), command.arguments()));
        routes.formThatAsksSlack(SetupForm.ID, this::submitted);
    }

    private Screen submitted(Submission submission) {
        Member member = submission.member();
        String channel = submission.metadata();
        Setup.Form form = SetupForm.read(submission.inputs());
        Setup.Form checked = Submission.under(SetupForm.EXAM_DATE, () -> setup.withDateChecked(member, channel, form));
        return done(member, channel, setup.submit(member, channel, checked));
    }

    private Screen typed(Command command) {
        if (!command.inChannel()) {
            throw new MemberException(
                    "A daily question needs a channel. Type `/quiz setup` in one, or `/quiz` to practise right here.");
        }
        if (command.words().isEmpty()) {
            return new Form(
                    SetupForm.view(
                            command.channel(),
                            setup.form(command.member(), command.channel()),
                            catalogue,
                            command.member()),
                    render.card(
                            Phrase.of(
                                    "The form did not open. Try `/quiz setup` again, or type it all: `/quiz setup pmle 09:00 weekdays`.")));
        }
        return done(
                command.member(),
                command.channel(),
                setup.typed(command.member(), command.channel(), command.arguments()));
    }

    private Screen done(Member member, String channel, List<Phrase> removed) {
        Card card = status.of("All set", statuses.of(member, channel));
        List<LayoutBlock> blocks = new ArrayList<>(card.blocks());
        // Straight under the heading.
        blocks.addAll(1, removed.stream().map(it -> render.text("⚠️ {}", it)).toList());
        return new Card(card.title(), card.notification(), blocks);
    }
}
