package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import com.slack.api.model.block.element.ConversationsFilter;
import com.slack.api.model.block.element.ConversationsSelectElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.features.daily.ChannelStatuses;
import dev.studyhall.features.daily.Setup;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** {@code /quiz setup}, typed or as a form. */
public final class SetupHandlers implements HomeSection {
    private static final String CHOOSE_CHANNEL = "setup_channel";
    private static final String OPEN = "setup_open";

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

    public static ButtonElement chooseChannelButton() {
        return Widgets.button("Set up a channel", CHOOSE_CHANNEL, "any");
    }

    public static ButtonElement formButton(String label, String channel) {
        return Widgets.button(label, OPEN, channel);
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        if (overview.groups().isEmpty() || overview.groups().stream().anyMatch(overview::organises)) {
            home.forOrganisers()
                    .add(Text.withButton("Give a channel a daily question and a study plan.", chooseChannelButton()));
        }
    }

    public void addTo(Routes routes) {
        routes.button(CHOOSE_CHANNEL, Routes.Place.ASIDE, click -> channelForm());
        routes.formThatAsksSlack(CHOOSE_CHANNEL, this::channelChosen);
        routes.button(OPEN, Routes.Place.ASIDE, click -> form(click.member(), click.value()));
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
            Phrase why = Phrase.of("A daily question needs a channel. Choose one, or type `/quiz setup` in it.");
            return render.card(why, List.of(render.text(why), Widgets.row(chooseChannelButton())));
        }
        if (command.words().isEmpty()) {
            return form(command.member(), command.channel());
        }
        return done(
                command.member(),
                command.channel(),
                setup.typed(command.member(), command.channel(), command.arguments()));
    }

    private Screen channelForm() {
        ConversationsSelectElement channels = ConversationsSelectElement.builder()
                .actionId("value")
                .filter(ConversationsFilter.builder()
                        .include(List.of("public", "private"))
                        .build())
                .build();
        return new Form(
                Widgets.form(
                        "Set up a channel",
                        "Next",
                        CHOOSE_CHANNEL,
                        "",
                        List.of(Widgets.input(CHOOSE_CHANNEL, "Where will the group study?", channels))),
                render.card(Phrase.of("The form did not open. Type `/quiz setup` in the channel instead.")));
    }

    private Screen channelChosen(Submission submission) {
        String channel = submission.inputs().one(CHOOSE_CHANNEL).orElseThrow(MemberException::stale);
        return Submission.under(CHOOSE_CHANNEL, () -> {
            setup.requireInChannel(submission.member(), channel);
            return form(submission.member(), channel);
        });
    }

    private Screen form(Member member, String channel) {
        return new Form(
                SetupForm.view(channel, setup.form(member, channel), catalogue, member),
                render.card(
                        Phrase.of(
                                "The form did not open. Try `/quiz setup` again, or type it all: `/quiz setup pmle 09:00 weekdays`.")));
    }

    private Screen done(Member member, String channel, List<Phrase> removed) {
        Card card = status.of("All set", member, statuses.of(member, channel));
        List<LayoutBlock> blocks = new ArrayList<>(card.blocks());
        // Straight under the heading.
        blocks.addAll(1, removed.stream().map(it -> render.text("⚠️ {}", it)).toList());
        return new Card(card.title(), card.notification(), blocks);
    }
}
