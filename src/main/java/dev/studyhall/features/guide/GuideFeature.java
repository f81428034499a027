package dev.studyhall.features.guide;

import dev.studyhall.core.Help;
import dev.studyhall.features.guide.slack.ExamHandlers;
import dev.studyhall.features.guide.slack.HelpHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Help, and the list of exams. */
public final class GuideFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        HelpHandlers help = new HelpHandlers(services);
        help.addTo(registry.routes());
        registry.add(help);
        new ExamHandlers(services).addTo(registry.routes());
        registry.add(new Help(
                Help.Section.STUDY,
                "Exams",
                "The exams that I have questions for, and their topics.",
                "exams",
                "Exams and their topics: `/quiz exams`"));
    }
}
