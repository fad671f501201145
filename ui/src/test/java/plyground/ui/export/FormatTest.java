package plyground.ui.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;
import plyground.engine.plugins.Catalog;

class FormatTest {
    private static final String AWKWARD = "<b>&\"\\input{x}%$^~_#\u0007";

    @Test
    void textStaysTextInSvg() throws Exception {
        byte[] svg = Format.SVG.write(labelled(AWKWARD));
        Document parsed =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));
        assertThat(parsed.getElementsByTagName("b").getLength()).isZero();
        assertThat(parsed.getDocumentElement().getTextContent()).contains("<b>&\"\\input{x}%$^~_# ");
    }

    @Test
    void anSvgElementKeepsToOneLine() {
        assertThat(Svg.of(new Drawing(10, 10, "two\r\nlines", _ -> {})).lines()).contains("<title>two lines</title>");
    }

    @Test
    void textStaysTextInTikzAndGraphviz() {
        assertThat(text(Format.TEX, labelled(AWKWARD)))
                .doesNotContain("\\input")
                .contains("$<$b$>$\\&\"$\\backslash$input$\\{$x$\\}$\\%\\char36{}\\char94{}\\char126{}\\_\\#");
        assertThat(text(Format.TEX, labelled("左"))).contains("\\ifdefined\\Umathchar 左\\else?\\fi{}");
        assertThat(text(Format.DOT, labelled(AWKWARD))).contains("label=\" <b>&amp;\\\"\\\\input{x}%$^~_# \"");
    }

    @Test
    void aPictureThatAFormatCannotHoldIsRefused() {
        Drawing huge = new Drawing(1000, 1e6, "", _ -> {});
        assertThatThrownBy(() -> Format.PNG.write(huge)).hasMessageContaining("too large for PNG");
        assertThatThrownBy(() -> Format.TEX.write(huge)).hasMessageContaining("too large for TikZ");
        assertThatThrownBy(() -> Format.DOT.write(huge)).hasMessageContaining("Only a tree");
    }

    private static String text(Format format, TreeHandout tree) {
        return new String(format.write(tree), StandardCharsets.UTF_8);
    }

    private static TreeHandout labelled(String label) {
        Tree leaf = Tree.leaf(
                Node.builder(Node.Kind.LEAF, Node.Edge.labelled(label)).value(1).build());
        Tree root = Tree.of(Node.builder(Node.Kind.MAX, Node.Edge.NONE).value(1).build(), List.of(leaf));
        return TreeHandout.of(Catalog.builtIn().game("tree"), root, 0, false);
    }
}
