import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Runs the solution's main method, whatever its class is called. */
class MagridLoader {
    static final int MOST_FRAMES = 3;

    public static void main(String[] arguments) throws Exception {
        Method main = find("main", String[].class);
        if (main != null) {
            call(main, (Object) arguments);
            return;
        }
        // Since Java 25 it may also take nothing.
        main = find("main");
        if (main == null) fail("No class has a method main.");
        call(main);
    }

    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** Runs a class's static code now, so that no board is blamed if that fails. */
    static void initialise(Class<?> type) throws Exception {
        try {
            Class.forName(type.getName());
        } catch (ExceptionInInitializerError wrapper) {
            show(wrapper.getCause());
            System.exit(1);
        }
    }

    /** The method of this name that takes no argument or one, in any of the solution's classes, or null. */
    static Method find(String name, Class<?>... arguments) throws Exception {
        String[] files = new File(".").list();
        Arrays.sort(files);
        Method found = null;
        for (String file : files) {
            if (!file.endsWith(".class") || file.startsWith("Magrid")) continue;
            String owner = file.substring(0, file.length() - ".class".length());
            Class<?> type = Class.forName(owner, false, MagridLoader.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                boolean fits = method.getName().equals(name)
                        && !Modifier.isAbstract(method.getModifiers())
                        && method.getParameterCount() == arguments.length
                        && (arguments.length == 0 || arguments[0].isAssignableFrom(method.getParameterTypes()[0]));
                if (fits && (found == null || owner.equals("{{class}}"))) found = method;
            }
        }
        if (found != null) found.setAccessible(true);
        return found;
    }

    /** Calls a method, on a new object unless it is static. An exception ends the program. */
    static Object call(Method method, Object... arguments) throws Exception {
        try {
            return method.invoke(owner(method), arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            show(wrapper.getCause());
            System.exit(1);
            return null;
        }
    }

    static Object owner(Method method) throws Exception {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Class<?> type = method.getDeclaringClass();
        return create(type);
    }

    /** An inner class needs an object of the class around it. */
    static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner
                ? type.getDeclaredConstructor(type.getEnclosingClass())
                : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Prints an exception with the solution's own frames alone. Its classes are in no package. */
    static void show(Throwable error) {
        System.err.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            String owner = frame.getClassName();
            boolean isOwn = !owner.contains(".") && !owner.startsWith("Magrid");
            if (isOwn && shown++ < MOST_FRAMES) System.err.println("  at " + frame);
        }
    }
}
