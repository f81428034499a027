package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.model.view.ViewState;
import dev.studyhall.platform.slack.api.Upload;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a member has ticked, chosen or typed, by block id. An input that was not sent counts as empty. */
public record Inputs(Map<String, List<String>> byBlock, List<Upload> files) {
    static Inputs of(@Nullable ViewState state) {
        Map<String, List<String>> byBlock = new HashMap<>();
        List<Upload> files = new ArrayList<>();
        if (state != null && state.getValues() != null) {
            state.getValues()
                    .forEach((block, values) -> byBlock.put(
                            block,
                            values.values().stream().flatMap(Inputs::given).toList()));
            state.getValues().values().stream()
                    .flatMap(values -> values.values().stream())
                    .flatMap(value -> Stream.ofNullable(value.getFiles()))
                    .flatMap(List::stream)
                    .forEach(file -> files.add(new Upload(
                            requireNonNullElse(file.getSize(), 0),
                            requireNonNullElse(file.getUrlPrivateDownload(), ""))));
        }
        return new Inputs(byBlock, files);
    }

    public List<String> all(String blockId) {
        return byBlock.getOrDefault(blockId, List.of());
    }

    public Optional<String> one(String blockId) {
        return all(blockId).stream().findFirst();
    }

    /** For a date that the form requires. */
    public LocalDate date(String blockId) {
        return Click.parse(one(blockId).orElse(""), LocalDate::parse);
    }

    /** What is ticked in all the groups that {@code FormFields.checkboxes} made under this id. */
    public Set<String> ticked(String id) {
        return byBlock.keySet().stream()
                .filter(block -> block.equals(id) || block.startsWith(id + ":"))
                .flatMap(block -> all(block).stream())
                .collect(Collectors.toSet());
    }

    public Set<String> everything() {
        return byBlock.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    private static Stream<String> given(ViewState.Value value) {
        Stream<String> options = Stream.concat(
                        Stream.ofNullable(value.getSelectedOption()),
                        Stream.ofNullable(value.getSelectedOptions()).flatMap(List::stream))
                .map(ViewState.SelectedOption::getValue);
        return Stream.of(
                        options,
                        Stream.ofNullable(value.getSelectedUsers()).flatMap(List::stream),
                        Stream.of(
                                value.getValue(),
                                value.getSelectedDate(),
                                value.getSelectedTime(),
                                value.getSelectedConversation()))
                .flatMap(values -> values)
                .filter(Objects::nonNull)
                .map(Words::withoutNul);
    }
}
