package parcours.support;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Java objects that stand where the framework expects a native pointer. */
public final class Handles<T> {

  private final Map<Long, T> objects = new ConcurrentHashMap<>();
  private final AtomicLong last = new AtomicLong();

  public long add(T object) {
    long handle = last.incrementAndGet();
    objects.put(handle, object);
    return handle;
  }

  public T get(long handle) {
    return objects.get(handle);
  }

  public void remove(long handle) {
    objects.remove(handle);
  }
}
