package dev.studyhall.features.search;

import dev.studyhall.core.Help;
import dev.studyhall.features.search.slack.SearchHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Finding questions by their words. */
public final class SearchFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        SearchHandlers handlers = new SearchHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new Help(
                Help.Section.STUDY,
                "Search",
                "Find the questions that mention something, and practise them.",
                "search",
                "By words or by id: `/quiz search feature store`",
                "Practise those of one exam: `/quiz pmle kubeflow`"));
    }
}
