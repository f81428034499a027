package dev.studyhall.features.home.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of Home that features add to, from top to bottom.
 *
 * @param tasks what to do today, the most useful first. Each has a button
 * @param suggestions the first takes the place of the tasks when there are none
 * @param lines under the tasks
 * @param notes under the readiness
 * @param buttons under those notes
 * @param results under those buttons
 * @param shortcuts a row under the tasks
 * @param groups channels whose exam date may be offered to the member
 */
public record HomeContent(
        List<SectionBlock> tasks,
        List<SectionBlock> suggestions,
        List<Phrase> lines,
        List<LayoutBlock> notes,
        List<ButtonElement> buttons,
        List<LayoutBlock> results,
        List<ButtonElement> shortcuts,
        List<LayoutBlock> sections,
        List<LayoutBlock> forOrganisers,
        List<LayoutBlock> footer,
        List<Group> groups) {
    HomeContent(Overview overview) {
        this(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(overview.ownGroups()));
    }

    /** With what every feature adds to Home. */
    static HomeContent of(Registry registry, Overview overview) {
        HomeContent content = new HomeContent(overview);
        overview.progress().map(ProgressBlocks::drillButton).ifPresent(content.buttons()::add);
        registry.all(HomeSection.class).forEach(section -> section.addToHome(overview, content));
        return content;
    }

    public void addSection(String title) {
        sections.addAll(heading(title));
    }

    static List<LayoutBlock> heading(String title) {
        return List.of(Text.divider(), Text.header(title));
    }
}
