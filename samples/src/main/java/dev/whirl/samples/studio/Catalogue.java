package dev.whirl.samples.studio;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import dev.whirl.op.Declaration;
import dev.whirl.op.Operations;
import java.awt.Component;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** The searchable list of every operation, from which a step is added. */
final class Catalogue {
    private final JTextField search = Widgets.named(new JTextField(), "Search operations");
    private final JList<Declaration> list = Widgets.named(new JList<>(), "Operations");
    private final JTextArea help = Widgets.note("");
    private final Consumer<Declaration> picked;
    private final JPanel panel;
    private String query = "";

    Catalogue(Consumer<Declaration> picked, Runnable closed) {
        this.picked = picked;
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search operations");
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
        search.addCaretListener(_ -> {
            if (!search.getText().equals(query)) {
                filter();
            }
        });
        search.addActionListener(_ -> pick());
        search.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                switch (event.getKeyCode()) {
                    case KeyEvent.VK_UP -> select(list.getSelectedIndex() - 1);
                    case KeyEvent.VK_DOWN -> select(list.getSelectedIndex() + 1);
                    case KeyEvent.VK_ESCAPE -> closed.run();
                    default -> {}
                }
            }
        });

        list.setFocusable(false);
        list.setBackground(Theme.PANEL);
        list.setCellRenderer((_, declaration, _, selected, _) -> row(declaration, selected));
        list.addListSelectionListener(_ -> explain());
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                list.setSelectedIndex(list.locationToIndex(event.getPoint()));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                int index = list.getSelectedIndex();
                if (index >= 0 && list.getCellBounds(index, index).contains(event.getPoint())) {
                    pick();
                }
            }
        };
        list.addMouseListener(mouse);
        list.addMouseMotionListener(mouse);

        JScrollPane scrolling = new JScrollPane(list);
        scrolling.setBorder(BorderFactory.createEmptyBorder());
        help.setRows(4);
        panel = Widgets.framed(
                Widgets.padded(
                        Widgets.row(null, search, Widgets.tool(Glyph.CLOSE, "Back to the steps", closed)), 12, 12),
                scrolling,
                Widgets.ruled(Widgets.padded(new Column(0, help), 12, 14), 1, 0, 0));
    }

    JComponent component() {
        return panel;
    }

    /** Lists everything again, ready for typing. */
    void reset() {
        search.setText("");
        filter();
        search.requestFocusInWindow();
    }

    /** Names that start with the query come first, then those that hold it, then matches in the family or the help. */
    private void filter() {
        query = search.getText();
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        list.setListData(Operations.all().stream()
                .filter(each -> (each.name() + " " + each.family() + " " + each.help())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .sorted(Comparator.comparing((Declaration each) -> !each.name().startsWith(wanted))
                        .thenComparing(each -> !each.name().contains(wanted)))
                .toArray(Declaration[]::new));
        select(0);
        explain();
    }

    private void select(int index) {
        if (index >= 0 && index < list.getModel().getSize()) {
            list.setSelectedIndex(index);
            list.ensureIndexIsVisible(index);
        }
    }

    private void explain() {
        Declaration selected = list.getSelectedValue();
        help.setText(selected == null ? "No operation matches." : selected.help());
    }

    private void pick() {
        Declaration selected = list.getSelectedValue();
        if (selected != null) {
            picked.accept(selected);
        }
    }

    private static Component row(Declaration declaration, boolean selected) {
        JLabel family = Widgets.styled(Widgets.muted(declaration.family()), "font: -1");
        JPanel row = Widgets.padded(Widgets.row(Widgets.label(declaration.name()), null, family), 5, 16);
        row.setOpaque(selected);
        row.setBackground(Theme.LINE);
        row.getAccessibleContext().setAccessibleName(declaration.name());
        return row;
    }
}
