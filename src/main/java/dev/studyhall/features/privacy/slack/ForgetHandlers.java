package dev.studyhall.features.privacy.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.features.privacy.Erasure;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** {@code /quiz forget me}. */
public final class ForgetHandlers {
    private static final String FORGET = "forget_me";
    private static final String STAYS =
            "**What stays:** questions that you wrote, no longer linked to you; team names; your own messages;"
                    + " messages and files that Slack does not let me find or change; and earlier backups.";

    private final Erasure erasure;
    private final Renderer render;

    public ForgetHandlers(Services services) {
        this.erasure = new Erasure(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::ask, "forget")
                .suggestIf(command -> command.arguments().matches("|me"))
                .changesThings();
        routes.button(FORGET, Routes.Place.IN_PLACE, this::answered);
    }

    private Card ask(Command command) {
        if (!List.of("me").containsAll(command.words())) {
            throw new MemberException(
                    "Type `/quiz forget me` to erase your own data. Nobody can do that for someone else.");
        }
        return confirmation(erasure.soleRoles(command.member()));
    }

    private Card answered(Click click) {
        if (!click.detail().equals("yes")) {
            return render.card(Phrase.of("Nothing was erased."));
        }
        Erasure.SoleRoles roles = erasure.soleRoles(click.member());
        if (!roles.isEmpty() && !click.value().equals(fingerprint(roles))) {
            return confirmation(roles);
        }

        erasure.forget(click.member());
        return render.card(
                Phrase.of(
                        "Done. Your data is erased. I am now deleting my direct messages to you and taking your name out of my weekly posts. If you answer again, you start afresh."),
                Phrase.of(STAYS));
    }

    private Card confirmation(Erasure.SoleRoles roles) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Erase your data?"), render.text("""
                        **This cannot be undone.** In this workspace, it erases:
                        • your answers, points, streaks, reviews and mocks
                        • your saved questions and notes
                        • your team, settings, goals, reminder and reports
                        • your place in study plans, and your exam results
                        • your place as an organiser or a bank's owner
                        • my direct messages to you, with their charts and exported files
                        • your name in my weekly posts and podiums, and what you asked the group""")));
        if (!roles.channels().isEmpty()) {
            blocks.add(render.text(
                    "⚠️ **You are the only organiser of {}.** Only workspace admins could then change the daily question. To add an organiser first, type `/quiz setup` there.",
                    Phrase.series(
                            roles.channels().stream()
                                    .map(Phrase.ChannelLink::new)
                                    .toList(),
                            "and")));
        }
        if (!roles.banks().isEmpty()) {
            blocks.add(render.text(
                    "⚠️ **You are the only owner of {}.** Only workspace admins could then manage the questions. To add an owner first, use **Manage** in `/quiz exams {}`.",
                    Phrase.series(roles.banks(), "and"),
                    roles.banks().get(0)));
        }
        blocks.add(render.text(STAYS));
        blocks.add(Text.note("An open question that you have answered stays closed to you."));
        blocks.add(Widgets.row(
                Widgets.danger(Widgets.button("Erase my data", FORGET + ":yes", fingerprint(roles))),
                Widgets.button("Keep it", FORGET + ":no", "me")));
        return render.card(Phrase.of("Erase your Studyhall data?"), blocks);
    }

    /** Tells a button that was shown with these warnings from one that was shown with others. */
    private static String fingerprint(Erasure.SoleRoles roles) {
        return Integer.toString(List.of(roles.channels(), roles.banks()).hashCode());
    }
}
