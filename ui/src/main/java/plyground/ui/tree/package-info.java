/** The search tree's card, the stepper with its algorithm card, hidden values, the quiz and lecture mode. */
@NullMarked
package plyground.ui.tree;

import org.jspecify.annotations.NullMarked;
