package plyground.ui.weights;

import static plyground.ui.weights.WeightsCard.TEXT;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import plyground.api.Numbers;
import plyground.engine.whatif.TippingPoint;
import plyground.engine.whatif.WeightScale;
import plyground.ui.widgets.Keys;

/** One term's name, its slider, and its weight as a number that can be typed. */
final class WeightRow {
    private static final double LARGEST_WEIGHT = 1e12;

    private final String term;
    private final DoubleFunction<WeightScale> scaleHolding;
    private final MarkedSlider slider = new MarkedSlider();
    private final JTextField number = new JTextField(3);
    private WeightScale scale;
    private double weight;
    private boolean showing;

    WeightRow(String term, DoubleFunction<WeightScale> scaleHolding, DoubleConsumer onChange) {
        this.term = term;
        this.scaleHolding = scaleHolding;
        scale = scaleHolding.apply(0);
        slider.setName("weight." + term);
        slider.getAccessibleContext().setAccessibleName(TEXT.get("sliderOf", term));
        slider.addChangeListener(_ -> {
            if (!showing && slider.getValue() != scale.notchOf(weight)) {
                change(scale.weightAt(slider.getValue()), onChange);
            }
        });
        number.setName("weightNumber." + term);
        number.getAccessibleContext().setAccessibleName(TEXT.get("weightOf", term));
        number.setHorizontalAlignment(JTextField.RIGHT);
        number.putClientProperty(FlatClientProperties.STYLE, "margin: 0,2,0,4; minimumWidth: 48");
        Runnable typed = () -> change(
                Numbers.parse(number.getText()).stream()
                        .filter(value -> Math.abs(value) <= LARGEST_WEIGHT)
                        .findFirst()
                        .orElse(weight),
                onChange);
        Keys.onEntered(number, typed);
    }

    String term() {
        return term;
    }

    WeightScale scale() {
        return scale;
    }

    void addTo(JPanel rows) {
        JLabel label = new JLabel(term);
        label.setLabelFor(slider);
        label.setToolTipText(term);
        rows.add(label, "wmin 0, wmax 110");
        rows.add(slider, "wmin 0");
        rows.add(number, "growx 0");
    }

    void setEnabled(boolean enabled) {
        slider.setEnabled(enabled);
        number.setEnabled(enabled);
    }

    void show(double inForce) {
        weight = inForce;
        if (!scale.holds(weight)) {
            scale = scaleHolding.apply(weight);
        }
        showing = true;
        slider.getModel()
                .setRangeProperties(
                        scale.notchOf(weight), 0, scale.lowest(), scale.highest(), slider.getValueIsAdjusting());
        showing = false;
        // Setting the same text would still lay the whole column out again, with every move.
        if (!number.getText().equals(Numbers.exact(weight))) {
            number.setText(Numbers.exact(weight));
        }
    }

    void mark(List<TippingPoint> marks) {
        slider.mark(marks.stream().map(TippingPoint::notch).toList());
        String words = marks.stream()
                .map(mark -> TEXT.get(
                        "tipsAt",
                        Numbers.exact(scale.weightAt(mark.notch())),
                        mark.move().label()))
                .collect(Collectors.joining(" "));
        slider.setToolTipText(words.isEmpty() ? null : words);
    }

    private void change(double changed, DoubleConsumer onChange) {
        boolean differs = changed != weight;
        show(changed);
        if (differs) {
            onChange.accept(changed);
        }
    }
}
