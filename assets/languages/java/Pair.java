package javafx.util;

import java.util.AbstractMap;

/** LeetCode provides JavaFX's class of this name, and most Java installations lack it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
