package dev.studyhall.platform.slack.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.slack.api.util.json.GsonFactory;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RichTextTest {
    private static JsonNode json(String markdown) throws IOException {
        return new ObjectMapper()
                .readTree(GsonFactory.createSnakeCase()
                        .toJson(new RichText().markdown(markdown).blocks()));
    }

    private static String shown(String markdown) throws IOException {
        return String.join("", json(markdown).findValuesAsText("text"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*3*4 and 2**3**4",
                "*.csv and *.json",
                "*not* _this_ __init__",
                "a < b && c > d",
                "&amp; &lt; &copy;",
                "<div>x</div>",
                "<!here> <@U1> <a@b.example>",
                "> 0.5",
                "# of trees",
                "- 1\n- 2",
                "1. first\n\n2. second",
                "---",
                "x[0](y)",
                "[key]: value",
                "[x](javascript:alert(1))",
                ":smile: ~a~",
                "C:\\temp\\new"
            })
    void textThatOnlyLooksLikeMarkupShowsAsWritten(String text) throws IOException {
        assertThat(shown(text).strip()).isEqualTo(text);
        assertThat(json(text).findValues("style")).isEmpty();
        assertThat(json(text).findValues("url")).isEmpty();
    }

    @Test
    void codeBoldAndLinksAreStyled() throws IOException {
        JsonNode parts =
                json("Do **not** call `fit()`; see [docs](https://example.com/a).\n\n```python\nif a < b:\n    go()\n```")
                        .at("/0/elements");

        assertThat(parts.at("/0/elements/1/text").asText()).isEqualTo("not");
        assertThat(parts.at("/0/elements/1/style/bold").asBoolean()).isTrue();
        assertThat(parts.at("/0/elements/3/style/code").asBoolean()).isTrue();
        assertThat(parts.at("/0/elements/5/url").asText()).isEqualTo("https://example.com/a");
        assertThat(parts.at("/1/type").asText()).isEqualTo("rich_text_preformatted");
        assertThat(parts.at("/1/elements/0/text").asText()).isEqualTo("if a < b:\n    go()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word ", "x", "😀", "a😀"})
    void longTextIsSplitIntoBlocksWithoutLosingACharacter(String unit) throws IOException {
        String text = unit.repeat(6_000).strip();

        assertThat(shown(text)).isEqualTo(text);
        assertThat(json(text).findValuesAsText("text"))
                .hasSizeGreaterThan(1)
                .allMatch(part -> part.length() < 3_000 && !Character.isLowSurrogate(part.charAt(0)));
    }
}
