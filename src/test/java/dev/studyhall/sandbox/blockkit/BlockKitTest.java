package dev.studyhall.sandbox.blockkit;

import static dev.studyhall.sandbox.BlockKitJson.actions;
import static dev.studyhall.sandbox.BlockKitJson.button;
import static dev.studyhall.sandbox.BlockKitJson.choice;
import static dev.studyhall.sandbox.BlockKitJson.input;
import static dev.studyhall.sandbox.BlockKitJson.json;
import static dev.studyhall.sandbox.BlockKitJson.many;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static dev.studyhall.sandbox.BlockKitJson.option;
import static dev.studyhall.sandbox.BlockKitJson.plain;
import static dev.studyhall.sandbox.BlockKitJson.rich;
import static dev.studyhall.sandbox.BlockKitJson.run;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static dev.studyhall.sandbox.BlockKitJson.with;
import static dev.studyhall.sandbox.BlockKitJson.x;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BlockKitTest {
    private static final String TEXT_INPUT = "{'type':'plain_text_input'}";
    private static final String CELL = "{'type':'raw_text','text':'x'}";

    static Stream<Arguments> limits() {
        return Stream.of(
                limit("blocks in a message", 50, n -> BlockRules.checkMessage(json(dividers(n)))),
                limit(
                        "visible characters",
                        11_000,
                        n -> BlockRules.checkMessageSize(json("[" + section(x(3000)) + ","
                                + rich(run("{'type':'text','text':'" + x(n - 3000) + "'}")) + "]"))),
                block("section text", 3000, n -> section(x(n))),
                block("section text beyond the BMP", 3000, n -> section("😀".repeat(n))),
                block("fields", 10, n -> "{'type':'section','fields':" + many(n, i -> plain("x")) + "}"),
                block("field text", 2000, n -> "{'type':'section','fields':[" + plain(x(n)) + "]}"),
                block("header", 150, n -> "{'type':'header','text':" + plain(x(n)) + "}"),
                block("context elements", 10, n -> "{'type':'context','elements':" + many(n, i -> plain("x")) + "}"),
                block(
                        "actions elements",
                        25,
                        n -> "{'type':'actions','elements':" + many(n, i -> button("b" + i)) + "}"),
                block("block_id", 255, n -> actions(x(n), button("A"))),
                element("action_id", 255, n -> "{'type':'datepicker','action_id':'" + x(n) + "'}"),
                element("button text", 75, n -> button(x(n))),
                element("button value", 2000, n -> with(button("A"), "'value':'" + x(n) + "'")),
                element("button url", 3000, n -> with(button("A"), "'url':'" + x(n) + "'")),
                oneOption("option text", n -> "{'value':'a','text':" + plain(x(n)) + "}"),
                oneOption("option value", n -> "{'value':'" + x(n) + "','text':" + plain("A") + "}"),
                oneOption("option description", n -> with(option("A"), "'description':" + plain(x(n)))),
                options("checkboxes", 10),
                options("radio_buttons", 10),
                options("static_select", 100),
                options("overflow", 5),
                block(
                        "input label",
                        2000,
                        n -> "{'type':'input','label':" + plain(x(n)) + ",'element':" + TEXT_INPUT + "}"),
                block("input hint", 2000, n -> with(input("L", TEXT_INPUT), "'hint':" + plain(x(n)))),
                block("placeholder", 150, n -> input("L", with(TEXT_INPUT, "'placeholder':" + plain(x(n))))),
                block("initial value", 3000, n -> input("L", with(TEXT_INPUT, "'initial_value':'" + x(n) + "'"))),
                block("max_length", 3000, n -> input("L", with(TEXT_INPUT, "'max_length':" + n))),
                block("alt text", 2000, n -> "{'type':'image','image_url':'u','alt_text':'" + x(n) + "'}"),
                block("image url", 3000, n -> "{'type':'image','alt_text':'a','image_url':'" + x(n) + "'}"),
                block(
                        "markdown, summed",
                        12_000,
                        n -> "{'type':'markdown','text':'x'},{'type':'markdown','text':'" + x(n - 1) + "'}"),
                block("table rows", 100, n -> "{'type':'table','rows':" + many(n, i -> "[" + CELL + "]") + "}"),
                block("table cells", 20, n -> "{'type':'table','rows':[" + many(n, i -> CELL) + "]}"),
                block("chart title", 50, n -> chart(x(n), 1, "s", 1)),
                block("chart series", 6, n -> chart("t", n, "s", 1)),
                block("series name", 20, n -> chart("t", 1, x(n), 1)),
                block("series points", 20, n -> chart("t", 1, "s", n)),
                view("modal title", 24, n -> modal(x(n))),
                view("submit label", 24, n -> modal("T").replace("Save", x(n))),
                view("close label", 24, n -> with(modal("T"), "'close':" + plain(x(n)))),
                view("private_metadata", 3000, n -> with(modal("T"), "'private_metadata':'" + x(n) + "'")),
                view("callback_id", 255, n -> modal("T").replace("form", x(n))),
                view("blocks in a modal", 100, n -> modal("T").replace("[]", dividers(n))),
                view("files", 10, n -> modal("T", input("L", "{'type':'file_input','max_files':" + n + "}"))),
                limit(
                        "blocks in Home",
                        100,
                        n -> ViewRules.checkHome(json("{'type':'home','blocks':" + dividers(n) + "}"))),
                limit("view bytes", 250_000, n -> ViewRules.checkSize(json("'" + x(n - 2) + "'"))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("limits")
    void theLimitPassesAndOneMoreFails(String name, int limit, IntFunction<List<String>> check) {
        assertThat(check.apply(limit)).as(name).isEmpty();
        assertThat(check.apply(limit + 1)).singleElement().asString().contains(Integer.toString(limit));
    }

    static Stream<Arguments> malformedBlocks() {
        return Stream.of(
                arguments("{'type':'banner'}", "unknown block type"),
                arguments("{'type':'section'}", "needs text or fields"),
                arguments(section(""), "at least 1"),
                arguments(section("x").replace("section", "header"), "plain_text"),
                arguments(section("x").replace("'mrkdwn'", "'mrkdwn','emoji':true"), "not a property"),
                arguments(
                        "{'type':'header','text':{'type':'plain_text','text':'👋 Hi','emoji':false}}", "has an emoji"),
                arguments(actions("a"), "at least 1"),
                arguments(actions("a", button("A"), button("A")), "action_id: \"A\" is used twice"),
                arguments(actions("a", button("A")) + "," + actions("a", button("B")), "block_id: \"a\" is used twice"),
                arguments(actions("a", choice("checkboxes", "A", "A")), "value: \"a\" is used twice"),
                arguments(
                        actions("a", with(choice("checkboxes", "A"), "'initial_options':[" + option("B") + "]")),
                        "one of the options"),
                arguments(actions("a", with(choice("checkboxes", "A"), "'initial_options':[]")), "at least 1"),
                arguments(
                        actions("a", with(choice("radio_buttons", "A"), "'initial_option':" + option("a"))),
                        "one of the options"),
                arguments(actions("a", with(button("A"), "'style':'default'")), "primary, danger"),
                arguments(actions("a", TEXT_INPUT), "not an element of actions"),
                arguments(actions("a", "{'type':'timepicker','initial_time':'9:00'}"), "HH:mm"),
                arguments(actions("a", "{'type':'datepicker','initial_date':'2027-02-30'}"), "YYYY-MM-DD"),
                arguments(input("L", "{'type':'file_input'}"), "modals only"),
                arguments("{'type':'image','alt_text':'a'}", "exactly one"),
                arguments(rich(""), "at least 1"),
                arguments(rich(run("")), "at least 1"),
                arguments(rich(run("{'type':'text','text':''}")), "at least 1"),
                arguments(rich("{'type':'text','text':'x'}"), "cannot sit directly"),
                arguments(rich(run(run("{'type':'text','text':'x'}"))), "not an inline element"),
                arguments(
                        rich("{'type':'rich_text_list','elements':[" + run("{'type':'text','text':'x'}") + "]}"),
                        "bullet, ordered"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("malformedBlocks")
    void aMalformedBlockIsRefusedForItsOwnReason(String blocks, String reason) {
        assertThat(BlockRules.checkMessage(json("[" + blocks + "]")))
                .singleElement()
                .asString()
                .contains(reason);
    }

    @Test
    void aModalNeedsSubmitForInputsAndTakesNoMessageOnlyBlocks() {
        ObjectNode view = (ObjectNode) json(modal("T", input("L", TEXT_INPUT), "{'type':'markdown','text':'x'}"));
        view.remove("submit");
        assertThat(ViewRules.checkModal(view))
                .containsExactly(
                        "/view/blocks/1: markdown blocks belong in messages only",
                        "/view: a modal with input blocks needs submit");
    }

    @Test
    void textComesInReadingOrder() {
        String list = "{'type':'rich_text_list','style':'bullet','elements':["
                + run("{'type':'text','text':'Hi '},{'type':'user','user_id':'U1'}") + ","
                + run("{'type':'link','url':'u','text':'docs'}") + "]}";
        JsonNode blocks =
                json("[" + section("a &lt; b") + "," + rich(list) + "," + actions("a", button("A"), button("B")) + "]");
        assertThat(BlockRules.checkMessage(blocks)).isEmpty();
        assertThat(VisibleText.lines(blocks)).containsExactly("a < b", "Hi <@U1>", "docs", "A B");
    }

    static Stream<Arguments> mentions() {
        return Stream.of(
                arguments("<@U1>", section("x"), true),
                arguments("@here", section("x"), false),
                arguments("", section("<@U1>"), true),
                arguments("", section("<@U2> me@here.example &lt;!here&gt;"), false),
                arguments("", section("hi @channel"), true),
                arguments("", "{'type':'mrkdwn','verbatim':true,'text':'@channel'}", false),
                arguments("", "{'type':'mrkdwn','verbatim':true,'text':'<!here>'}", true),
                arguments("", plain("<!here> @here <@U1>"), false),
                arguments("", rich(run("{'type':'text','text':'<!here> @here'}")), false),
                arguments("", rich(run("{'type':'user','user_id':'U1'}")), true),
                arguments("", rich(run("{'type':'broadcast','range':'here'}")), true),
                arguments("", rich(run("{'type':'usergroup','usergroup_id':'S1'}")), true));
    }

    @ParameterizedTest
    @MethodSource("mentions")
    void onlyLiveMentionsNotify(String text, String block, boolean notified) {
        assertThat(Mentions.in(text, false, json("[" + block + "]")).reach("U1"))
                .isEqualTo(notified);
    }

    private static Arguments limit(String name, int limit, IntFunction<List<String>> check) {
        return arguments(name, limit, check);
    }

    private static Arguments block(String name, int limit, IntFunction<String> block) {
        return limit(name, limit, n -> BlockRules.checkMessage(json("[" + block.apply(n) + "]")));
    }

    private static Arguments element(String name, int limit, IntFunction<String> element) {
        return block(name, limit, n -> actions("a", element.apply(n)));
    }

    private static Arguments oneOption(String name, IntFunction<String> option) {
        return element(name, 75, n -> "{'type':'checkboxes','options':[" + option.apply(n) + "]}");
    }

    private static Arguments options(String type, int limit) {
        return element(type, limit, n -> "{'type':'" + type + "','options':" + many(n, i -> option("O" + i)) + "}");
    }

    private static Arguments view(String name, int limit, IntFunction<String> modal) {
        return limit(name, limit, n -> ViewRules.checkModal(json(modal.apply(n))));
    }

    private static String dividers(int count) {
        return many(count, i -> "{'type':'divider'}");
    }

    private static String chart(String title, int series, String name, int points) {
        String one = "{'name':'" + name + "','data':" + many(points, i -> "{'label':'p" + i + "','value':1}") + "}";
        return "{'type':'data_visualization','title':'" + title + "','chart':{'type':'bar','series':"
                + many(series, i -> one) + "}}";
    }
}
