package dev.studyhall.slack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.typed.BankId;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    @Test
    void noBankCanBeNamedAfterACommand() throws ReflectiveOperationException {
        var constructor = Study.class.getConstructors()[0];
        Study nothing = (Study) constructor.newInstance(new Object[constructor.getParameterCount()]);

        assertThat(Features.of(nothing, null, new Voice("/quiz")).verbs())
                .hasSizeGreaterThan(30)
                .allSatisfy(verb ->
                        assertThatThrownBy(() -> BankId.read(verb, List.of())).isInstanceOf(Refusal.class));
    }
}
